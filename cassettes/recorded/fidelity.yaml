version: 2
cassette:
  format: 1
interactions:
- id: 0
  request:
    method: GET
    url: /openapi.json
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Type: [application/openapi+json]}
    duration: 1ms
    chunks: [{at: 9ms, bytes: 308455}]
    body: |
      {"openapi":"3.1.0","info":{"title":"Arcane","version":"1.20.0"},"security":[{"BearerAuth":[]},{"ApiKeyAuth":[]}],"paths":{
      "/api-keys":{"get":{"operationId":"list-api-keys","tags":["API Keys"],"parameters":[{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string","default":"asc"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64","default":0}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":20}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ApiKeyPaginatedResponse"}}}}}},
      "post":{"operationId":"create-api-key","tags":["API Keys"],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ApikeyCreateApiKey"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseApiKeyCreatedDto"}}}}}}},
      "/api-keys/{id}":{"delete":{"operationId":"delete-api-key","tags":["API Keys"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}},
      "get":{"operationId":"get-api-key","tags":["API Keys"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseApiKey"}}}}}},
      "put":{"operationId":"update-api-key","tags":["API Keys"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ApikeyUpdateApiKey"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseApiKey"}}}}}}},
      "/app-images/favicon":{"get":{"operationId":"get-favicon","tags":["Application Images"],"security":[],"responses":{"200":{"content":{"application/json":{"schema":{"type":"string"}}}}}}},
      "/app-images/logo":{"get":{"operationId":"get-logo","tags":["Application Images"],"security":[],"parameters":[{"name":"full","in":"query","schema":{"type":"boolean","default":false}},{"name":"color","in":"query","schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"type":"string"}}}}}}},
      "/app-images/logo-email":{"get":{"operationId":"get-logo-email","tags":["Application Images"],"security":[],"responses":{"200":{"content":{"application/json":{"schema":{"type":"string"}}}}}}},
      "/app-images/profile":{"get":{"operationId":"get-default-profile","tags":["Application Images"],"security":[],"responses":{"200":{"content":{"application/json":{"schema":{"type":"string"}}}}}}},
      "/app-images/pwa/{filename}":{"get":{"operationId":"get-pwa-icon","tags":["Application Images"],"security":[],"parameters":[{"name":"filename","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"type":"string"}}}}}}},
      "/app-version":{"get":{"operationId":"getAppVersion","tags":["Version"],"security":[],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/VersionInfo"}}}}}}},
      "/auth/login":{"post":{"operationId":"login","tags":["Auth"],"security":[],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/AuthLogin"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseLoginResponse"}}}}}}},
      "/auth/logout":{"post":{"operationId":"logout","tags":["Auth"],"security":[],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/auth/me":{"get":{"operationId":"get-current-user","tags":["Auth"],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseUser"}}}}}}},
      "/auth/password":{"post":{"operationId":"change-password","tags":["Auth"],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/AuthPasswordChange"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/auth/refresh":{"post":{"operationId":"refresh-token","tags":["Auth"],"security":[],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/AuthRefresh"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseTokenRefreshResponse"}}}}}}},
      "/container-registries":{"get":{"operationId":"listContainerRegistries","tags":["Container Registries"],"parameters":[{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string","default":"asc"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64","default":0}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":20}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ContainerRegistryPaginatedResponse"}}}}}},
      "post":{"operationId":"createContainerRegistry","tags":["Container Registries"],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/CreateContainerRegistryRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseContainerRegistry"}}}}}}},
      "/container-registries/pull-usage":{"get":{"operationId":"getContainerRegistryPullUsage","tags":["Container Registries"],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponsePullUsageResponse"}}}}}}},
      "/container-registries/sync":{"post":{"operationId":"syncContainerRegistries","tags":["Container Registries"],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ContainerregistrySyncRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/container-registries/{id}":{"delete":{"operationId":"deleteContainerRegistry","tags":["Container Registries"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}},
      "get":{"operationId":"getContainerRegistry","tags":["Container Registries"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseContainerRegistry"}}}}}},
      "put":{"operationId":"updateContainerRegistry","tags":["Container Registries"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/UpdateContainerRegistryRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseContainerRegistry"}}}}}}},
      "/container-registries/{id}/test":{"post":{"operationId":"testContainerRegistry","tags":["Container Registries"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/customize/categories":{"get":{"operationId":"get-customize-categories","tags":["Customize"],"responses":{"200":{"content":{"application/json":{"schema":{"type":["array","null"],"items":{"$ref":"#/components/schemas/CategoryCategory"}}}}}}}},
      "/customize/git-repositories":{"get":{"operationId":"listGitRepositories","tags":["Customize"],"parameters":[{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string","default":"asc"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64","default":0}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":20}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/GitRepositoryPaginatedResponse"}}}}}},
      "post":{"operationId":"createGitRepository","tags":["Customize"],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/CreateGitRepositoryRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseGitRepository"}}}}}}},
      "/customize/git-repositories/{id}":{"delete":{"operationId":"deleteGitRepository","tags":["Customize"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}},
      "get":{"operationId":"getGitRepository","tags":["Customize"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseGitRepository"}}}}}},
      "put":{"operationId":"updateGitRepository","tags":["Customize"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/UpdateGitRepositoryRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseGitRepository"}}}}}}},
      "/customize/git-repositories/{id}/branches":{"get":{"operationId":"listGitRepositoryBranches","tags":["Customize"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseBranchesResponse"}}}}}}},
      "/customize/git-repositories/{id}/files":{"get":{"operationId":"browseGitRepositoryFiles","tags":["Customize"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"branch","in":"query","schema":{"type":"string"}},{"name":"path","in":"query","schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseBrowseResponse"}}}}}}},
      "/customize/git-repositories/{id}/test":{"post":{"operationId":"testGitRepository","tags":["Customize"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"branch","in":"query","schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/customize/search":{"post":{"operationId":"search-customize","tags":["Customize"],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SearchRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SearchResponse"}}}}}}},
      "/dashboard/environments":{"get":{"operationId":"get-dashboard-environments-overview","tags":["Dashboard"],"parameters":[{"name":"debugAllGood","in":"query","schema":{"type":"boolean","default":false}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseEnvironmentsOverview"}}}}}}},
      "/edge-mtls/ca":{"get":{"operationId":"downloadEdgeMTLSCA","tags":["Environments"],"responses":{"200":{}}}},
      "/environments":{"get":{"operationId":"listEnvironments","tags":["Environments"],"parameters":[{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string","default":"asc"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64","default":0}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":20}},{"name":"type","in":"query","schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/EnvironmentPaginatedResponse"}}}}}},
      "post":{"operationId":"createEnvironment","tags":["Environments"],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/EnvironmentCreate"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseEnvironmentWithApiKey"}}}}}}},
      "/environments/pair":{"post":{"operationId":"pairEnvironment","tags":["Environments"],"security":[],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/environments/{id}":{"delete":{"operationId":"deleteEnvironment","tags":["Environments"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}},
      "get":{"operationId":"getEnvironment","tags":["Environments"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseEnvironment"}}}}}},
      "put":{"operationId":"updateEnvironment","tags":["Environments"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/EnvironmentUpdate"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseEnvironment"}}}}}}},
      "/environments/{id}/agent/pair":{"post":{"operationId":"pairAgent","tags":["Environments"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/EnvironmentAgentPairRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseAgentPairResponse"}}}}}}},
      "/environments/{id}/builds/browse":{"delete":{"operationId":"builds-browse-delete","tags":["Builds"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"path","in":"query","schema":{"type":"string"}}],"responses":{"204":{}}},
      "get":{"operationId":"builds-browse","tags":["Builds"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"path","in":"query","schema":{"type":"string","default":"/"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseListFileEntry"}}}}}}},
      "/environments/{id}/builds/browse/content":{"get":{"operationId":"builds-browse-content","tags":["Builds"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"path","in":"query","schema":{"type":"string"}},{"name":"maxBytes","in":"query","schema":{"type":"integer","format":"int64","default":1048576}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseBuildFileContentResponse"}}}}}}},
      "/environments/{id}/builds/browse/download":{"get":{"operationId":"builds-browse-download","tags":["Builds"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"path","in":"query","schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{}}}}}}},
      "/environments/{id}/builds/browse/mkdir":{"post":{"operationId":"builds-browse-mkdir","tags":["Builds"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"path","in":"query","schema":{"type":"string"}}],"responses":{"204":{}}}},
      "/environments/{id}/builds/browse/upload":{"post":{"operationId":"builds-browse-upload","tags":["Builds"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"path","in":"query","schema":{"type":"string","default":"/"}}],"requestBody":{"required":true,"content":{"multipart/form-data":{"schema":{"type":"object","properties":{"file":{"type":"string","format":"binary"}},"required":["file"]}}}},"responses":{"204":{}}}},
      "/environments/{id}/containers":{"get":{"operationId":"list-containers","tags":["Containers"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string","default":"asc"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64","default":0}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":20}},{"name":"groupBy","in":"query","schema":{"type":"string"}},{"name":"includeInternal","in":"query","schema":{"type":"boolean","default":false}},{"name":"updates","in":"query","schema":{"type":"string"}},{"name":"standalone","in":"query","schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ContainerPaginatedResponse"}}}}}},
      "post":{"operationId":"create-container","tags":["Containers"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ContainerCreate"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ContainerCreatedResponse"}}}}}}},
      "/environments/{id}/containers/counts":{"get":{"operationId":"container-status-counts","tags":["Containers"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"includeInternal","in":"query","schema":{"type":"boolean","default":false}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ContainerStatusCountsResponse"}}}}}}},
      "/environments/{id}/containers/{containerId}":{"delete":{"operationId":"delete-container","tags":["Containers"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"containerId","in":"path","required":true,"schema":{"type":"string"}},{"name":"force","in":"query","schema":{"type":"boolean","default":false}},{"name":"volumes","in":"query","schema":{"type":"boolean","default":false}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ContainerActionResponse"}}}}}},
      "get":{"operationId":"get-container","tags":["Containers"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"containerId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ContainerDetailsResponse"}}}}}}},
      "/environments/{id}/containers/{containerId}/auto-update":{"put":{"operationId":"set-container-auto-update","tags":["Containers"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"containerId","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SetAutoUpdateInputBody"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ContainerActionResponse"}}}}}}},
      "/environments/{id}/containers/{containerId}/redeploy":{"post":{"operationId":"redeploy-container","tags":["Containers"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"containerId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ContainerDetailsResponse"}}}}}}},
      "/environments/{id}/containers/{containerId}/restart":{"post":{"operationId":"restart-container","tags":["Containers"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"containerId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ContainerActionResponse"}}}}}}},
      "/environments/{id}/containers/{containerId}/start":{"post":{"operationId":"start-container","tags":["Containers"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"containerId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ContainerActionResponse"}}}}}}},
      "/environments/{id}/containers/{containerId}/stop":{"post":{"operationId":"stop-container","tags":["Containers"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"containerId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ContainerActionResponse"}}}}}}},
      "/environments/{id}/containers/{containerId}/update":{"post":{"operationId":"update-container","tags":["Updater"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"containerId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseResult"}}}}}}},
      "/environments/{id}/dashboard":{"get":{"operationId":"get-dashboard","tags":["Dashboard"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"debugAllGood","in":"query","schema":{"type":"boolean","default":false}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseSnapshot"}}}}}}},
      "/environments/{id}/dashboard/action-items":{"get":{"operationId":"get-dashboard-action-items","tags":["Dashboard"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"debugAllGood","in":"query","schema":{"type":"boolean","default":false}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseActionItems"}}}}}}},
      "/environments/{id}/deployment":{"get":{"operationId":"getDeploymentSnippets","tags":["Environments"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseDeploymentSnippet"}}}}}}},
      "/environments/{id}/deployment/mtls/bundle":{"get":{"operationId":"downloadEnvironmentMTLSBundle","tags":["Environments"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{}}}},
      "/environments/{id}/deployment/mtls/{fileName}":{"get":{"operationId":"downloadEnvironmentMTLSFile","tags":["Environments"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"fileName","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{}}}},
      "/environments/{id}/gitops-syncs":{"get":{"operationId":"listGitOpsSyncs","tags":["GitOps Syncs"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string","default":"asc"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64","default":0}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":20}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/GitOpsSyncPaginatedResponse"}}}}}},
      "post":{"operationId":"createGitOpsSync","tags":["GitOps Syncs"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/GitopsCreateSyncRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseGitOpsSync"}}}}}}},
      "/environments/{id}/gitops-syncs/import":{"post":{"operationId":"importGitOpsSyncs","tags":["GitOps Syncs"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"type":["array","null"],"items":{"$ref":"#/components/schemas/GitopsImportGitOpsSyncRequest"}}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseImportGitOpsSyncResponse"}}}}}}},
      "/environments/{id}/gitops-syncs/{syncId}":{"delete":{"operationId":"deleteGitOpsSync","tags":["GitOps Syncs"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"syncId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}},
      "get":{"operationId":"getGitOpsSync","tags":["GitOps Syncs"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"syncId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseGitOpsSync"}}}}}},
      "put":{"operationId":"updateGitOpsSync","tags":["GitOps Syncs"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"syncId","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/GitopsUpdateSyncRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseGitOpsSync"}}}}}}},
      "/environments/{id}/gitops-syncs/{syncId}/files":{"get":{"operationId":"browseGitOpsSyncFiles","tags":["GitOps Syncs"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"syncId","in":"path","required":true,"schema":{"type":"string"}},{"name":"path","in":"query","schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseBrowseResponse"}}}}}}},
      "/environments/{id}/gitops-syncs/{syncId}/status":{"get":{"operationId":"getGitOpsSyncStatus","tags":["GitOps Syncs"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"syncId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseSyncStatus"}}}}}}},
      "/environments/{id}/gitops-syncs/{syncId}/sync":{"post":{"operationId":"performGitOpsSync","tags":["GitOps Syncs"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"syncId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseSyncResult"}}}}}}},
      "/environments/{id}/heartbeat":{"post":{"operationId":"updateHeartbeat","tags":["Environments"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/environments/{id}/image-updates/by-refs":{"get":{"operationId":"get-update-info-by-refs","tags":["Image Updates"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"imageRefs","in":"query","schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMapStringUpdateInfo"}}}}}}},
      "/environments/{id}/image-updates/check":{"get":{"operationId":"check-image-update","tags":["Image Updates"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"imageRef","in":"query","schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseResponse"}}}}}}},
      "/environments/{id}/image-updates/check-all":{"post":{"operationId":"check-all-images","tags":["Image Updates"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ImageupdateCheckAllImagesRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseBatchResponse"}}}}}}},
      "/environments/{id}/image-updates/check-batch":{"post":{"operationId":"check-multiple-images","tags":["Image Updates"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ImageupdateBatchImageUpdateRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseBatchResponse"}}}}}}},
      "/environments/{id}/image-updates/check/{imageId}":{"get":{"operationId":"check-image-update-by-id","tags":["Image Updates"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"imageId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseResponse"}}}}}},
      "post":{"operationId":"check-image-update-by-id-post","tags":["Image Updates"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"imageId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseResponse"}}}}}}},
      "/environments/{id}/image-updates/summary":{"get":{"operationId":"get-update-summary","tags":["Image Updates"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseSummary"}}}}}}},
      "/environments/{id}/images":{"get":{"operationId":"list-images","tags":["Images"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string","default":"asc"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64","default":0}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":20}},{"name":"inUse","in":"query","schema":{"type":"string"}},{"name":"updates","in":"query","schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ImagePaginatedResponse"}}}}}}},
      "/environments/{id}/images/build":{"post":{"operationId":"build-image","tags":["Images"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ImageBuildRequest"}}}},"responses":{"200":{}}}},
      "/environments/{id}/images/builds":{"get":{"operationId":"list-image-builds","tags":["Images"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string","default":"desc"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64","default":0}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":20}},{"name":"status","in":"query","schema":{"type":"string"}},{"name":"provider","in":"query","schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ImageBuildPaginatedResponse"}}}}}}},
      "/environments/{id}/images/builds/{buildId}":{"get":{"operationId":"get-image-build","tags":["Images"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"buildId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseBuildRecord"}}}}}}},
      "/environments/{id}/images/counts":{"get":{"operationId":"get-image-usage-counts","tags":["Images"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ImageUsageCountsResponse"}}}}}}},
      "/environments/{id}/images/prune":{"post":{"operationId":"prune-images","tags":["Images"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"dangling","in":"query","schema":{"type":"boolean"}}],"requestBody":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/PruneImagesInputBody"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponsePruneReport"}}}}}}},
      "/environments/{id}/images/pull":{"post":{"operationId":"pull-image","tags":["Images"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ImagePullOptions"}}}},"responses":{"200":{}}}},
      "/environments/{id}/images/upload":{"post":{"operationId":"upload-image","tags":["Images"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"multipart/form-data":{"schema":{"type":"object","properties":{"file":{"type":"string","format":"binary"}},"required":["file"]}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseLoadResult"}}}}}}},
      "/environments/{id}/images/vulnerabilities/summaries":{"post":{"operationId":"get-image-vulnerability-summaries","tags":["Vulnerabilities"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/VulnerabilityScanSummariesRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseScanSummariesResponse"}}}}}}},
      "/environments/{id}/images/{imageId}":{"delete":{"operationId":"remove-image","tags":["Images"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"imageId","in":"path","required":true,"schema":{"type":"string"}},{"name":"force","in":"query","schema":{"type":"boolean"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}},
      "get":{"operationId":"get-image","tags":["Images"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"imageId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseDetailSummary"}}}}}}},
      "/environments/{id}/images/{imageId}/vulnerabilities":{"get":{"operationId":"get-image-vulnerabilities","tags":["Vulnerabilities"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"imageId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseScanResult"}}}}}}},
      "/environments/{id}/images/{imageId}/vulnerabilities/list":{"get":{"operationId":"list-image-vulnerabilities","tags":["Vulnerabilities"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"imageId","in":"path","required":true,"schema":{"type":"string"}},{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64"}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64"}},{"name":"page","in":"query","schema":{"type":"integer","format":"int64"}},{"name":"severity","in":"query","schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BasePaginatedVulnerability"}}}}}}},
      "/environments/{id}/images/{imageId}/vulnerabilities/scan":{"post":{"operationId":"scan-image-vulnerabilities","tags":["Vulnerabilities"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"imageId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseScanResult"}}}}}}},
      "/environments/{id}/images/{imageId}/vulnerabilities/summary":{"get":{"operationId":"get-image-vulnerability-summary","tags":["Vulnerabilities"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"imageId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseScanSummary"}}}}}}},
      "/environments/{id}/job-schedules":{"get":{"operationId":"get-job-schedules","tags":["JobSchedules"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/JobscheduleConfig"}}}}}},
      "put":{"operationId":"update-job-schedules","tags":["JobSchedules"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/JobscheduleUpdate"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseConfig"}}}}}}},
      "/environments/{id}/jobs":{"get":{"operationId":"list-jobs","tags":["JobSchedules"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/JobscheduleJobListResponse"}}}}}}},
      "/environments/{id}/jobs/{jobId}/run":{"post":{"operationId":"run-job","tags":["JobSchedules"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"jobId","in":"path","required":true,"schema":{"type":"string","minLength":1}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/JobscheduleJobRunResponse"}}}}}}},
      "/environments/{id}/networks":{"get":{"operationId":"list-networks","tags":["Networks"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string","default":"asc"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64","default":0}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":20}},{"name":"inUse","in":"query","schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/NetworkPaginatedResponse"}}}}}},
      "post":{"operationId":"create-network","tags":["Networks"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/NetworkCreateRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/NetworkCreatedApiResponse"}}}}}}},
      "/environments/{id}/networks/counts":{"get":{"operationId":"network-counts","tags":["Networks"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/NetworkCountsApiResponse"}}}}}}},
      "/environments/{id}/networks/prune":{"post":{"operationId":"prune-networks","tags":["Networks"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/NetworkPruneResponse"}}}}}}},
      "/environments/{id}/networks/topology":{"get":{"operationId":"get-network-topology","tags":["Networks"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/NetworkTopologyApiResponse"}}}}}}},
      "/environments/{id}/networks/{networkId}":{"delete":{"operationId":"delete-network","tags":["Networks"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"networkId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/NetworkMessageApiResponse"}}}}}},
      "get":{"operationId":"get-network","tags":["Networks"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"networkId","in":"path","required":true,"schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string","default":"name"}},{"name":"order","in":"query","schema":{"type":"string","default":"asc"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/NetworkInspectApiResponse"}}}}}}},
      "/environments/{id}/notifications/apprise":{"get":{"operationId":"get-apprise-settings","tags":["Notifications"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/NotificationAppriseResponse"}}}}}},
      "post":{"operationId":"create-or-update-apprise-settings","tags":["Notifications"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/NotificationAppriseUpdate"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/NotificationAppriseResponse"}}}}}}},
      "/environments/{id}/notifications/apprise/test":{"post":{"operationId":"test-apprise-notification","tags":["Notifications"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"type","in":"query","schema":{"type":"string","default":"simple"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/environments/{id}/notifications/settings":{"get":{"operationId":"get-all-notification-settings","tags":["Notifications"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"type":["array","null"],"items":{"$ref":"#/components/schemas/NotificationResponse"}}}}}}},
      "post":{"operationId":"create-or-update-notification-settings","tags":["Notifications"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/NotificationUpdate"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/NotificationResponse"}}}}}}},
      "/environments/{id}/notifications/settings/{provider}":{"delete":{"operationId":"delete-notification-settings","tags":["Notifications"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"provider","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}},
      "get":{"operationId":"get-notification-settings","tags":["Notifications"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"provider","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/NotificationResponse"}}}}}}},
      "/environments/{id}/notifications/test/{provider}":{"post":{"operationId":"test-notification","tags":["Notifications"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"provider","in":"path","required":true,"schema":{"type":"string"}},{"name":"type","in":"query","schema":{"type":"string","default":"simple"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/environments/{id}/ports":{"get":{"operationId":"list-ports","tags":["Ports"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string","default":"asc"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64","default":0}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":20}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/PortPaginatedResponse"}}}}}}},
      "/environments/{id}/projects":{"get":{"operationId":"list-projects","tags":["Projects"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string","default":"asc"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64","default":0}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":20}},{"name":"status","in":"query","schema":{"type":"string"}},{"name":"updates","in":"query","schema":{"type":"string"}},{"name":"archived","in":"query","schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ProjectPaginatedResponse"}}}}}},
      "post":{"operationId":"create-project","tags":["Projects"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ProjectCreateProject"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseCreateReponse"}}}}}}},
      "/environments/{id}/projects/counts":{"get":{"operationId":"get-project-status-counts","tags":["Projects"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseStatusCounts"}}}}}}},
      "/environments/{id}/projects/{projectId}":{"get":{"operationId":"get-project","tags":["Projects"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"projectId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseDetails"}}}}}},
      "put":{"operationId":"update-project","tags":["Projects"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"projectId","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ProjectUpdateProject"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseDetails"}}}}}}},
      "/environments/{id}/projects/{projectId}/archive":{"post":{"operationId":"archive-project","tags":["Projects"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"projectId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/environments/{id}/projects/{projectId}/build":{"post":{"operationId":"build-project-images","tags":["Projects"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"projectId","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BuildProjectInputBody"}}}},"responses":{"200":{}}}},
      "/environments/{id}/projects/{projectId}/compose":{"get":{"operationId":"get-project-compose","tags":["Projects"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"projectId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseDetails"}}}}}}},
      "/environments/{id}/projects/{projectId}/destroy":{"delete":{"operationId":"destroy-project","tags":["Projects"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"projectId","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ProjectDestroy"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/environments/{id}/projects/{projectId}/down":{"post":{"operationId":"down-project","tags":["Projects"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"projectId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/environments/{id}/projects/{projectId}/file":{"get":{"operationId":"get-project-file","tags":["Projects"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"projectId","in":"path","required":true,"schema":{"type":"string"}},{"name":"relativePath","in":"query","schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseIncludeFile"}}}}}}},
      "/environments/{id}/projects/{projectId}/files":{"get":{"operationId":"get-project-files","tags":["Projects"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"projectId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseDetails"}}}}}}},
      "/environments/{id}/projects/{projectId}/includes":{"put":{"operationId":"update-project-include","tags":["Projects"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"projectId","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ProjectUpdateIncludeFile"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseDetails"}}}}}}},
      "/environments/{id}/projects/{projectId}/pull":{"post":{"operationId":"pull-project-images","tags":["Projects"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"projectId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{}}}},
      "/environments/{id}/projects/{projectId}/redeploy":{"post":{"operationId":"redeploy-project","tags":["Projects"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"projectId","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ProjectDeployOptions"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/environments/{id}/projects/{projectId}/restart":{"post":{"operationId":"restart-project","tags":["Projects"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"projectId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/environments/{id}/projects/{projectId}/runtime":{"get":{"operationId":"get-project-runtime","tags":["Projects"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"projectId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseDetails"}}}}}}},
      "/environments/{id}/projects/{projectId}/unarchive":{"post":{"operationId":"unarchive-project","tags":["Projects"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"projectId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/environments/{id}/projects/{projectId}/up":{"post":{"operationId":"deploy-project","tags":["Projects"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"projectId","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/ProjectDeployOptions"}}}},"responses":{"200":{}}}},
      "/environments/{id}/projects/{projectId}/updates":{"get":{"operationId":"get-project-updates","tags":["Projects"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"projectId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseDetails"}}}}}}},
      "/environments/{id}/settings":{"get":{"operationId":"get-settings","tags":["Settings"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"type":["array","null"],"items":{"$ref":"#/components/schemas/SettingsPublicSetting"}}}}}}},
      "put":{"operationId":"update-settings","tags":["Settings"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SettingsUpdate"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseListSettingDto"}}}}}}},
      "/environments/{id}/settings/public":{"get":{"operationId":"get-public-settings","tags":["Settings"],"security":[],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"type":["array","null"],"items":{"$ref":"#/components/schemas/SettingsPublicSetting"}}}}}}}},
      "/environments/{id}/swarm/configs":{"get":{"operationId":"list-swarm-configs","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseListConfigSummary"}}}}}},
      "post":{"operationId":"create-swarm-config","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SwarmConfigCreateRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseConfigSummary"}}}}}}},
      "/environments/{id}/swarm/configs/{configId}":{"delete":{"operationId":"delete-swarm-config","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"configId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}},
      "get":{"operationId":"get-swarm-config","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"configId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseConfigSummary"}}}}}},
      "put":{"operationId":"update-swarm-config","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"configId","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SwarmConfigUpdateRequest"}}}},"responses":{"204":{}}}},
      "/environments/{id}/swarm/info":{"get":{"operationId":"get-swarm-info","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseSwarmInfo"}}}}}}},
      "/environments/{id}/swarm/init":{"post":{"operationId":"init-swarm","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SwarmSwarmInitRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseSwarmInitResponse"}}}}}}},
      "/environments/{id}/swarm/join":{"post":{"operationId":"join-swarm","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SwarmSwarmJoinRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/environments/{id}/swarm/join-tokens":{"get":{"operationId":"get-swarm-join-tokens","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseSwarmJoinTokensResponse"}}}}}}},
      "/environments/{id}/swarm/join-tokens/rotate":{"post":{"operationId":"rotate-swarm-join-tokens","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SwarmSwarmRotateJoinTokensRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/environments/{id}/swarm/leave":{"post":{"operationId":"leave-swarm","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SwarmSwarmLeaveRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/environments/{id}/swarm/nodes":{"get":{"operationId":"list-swarm-nodes","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string","default":"asc"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64","default":0}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":20}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SwarmPaginatedResponseNodeSummary"}}}}}}},
      "/environments/{id}/swarm/nodes/{nodeId}":{"delete":{"operationId":"delete-swarm-node","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"nodeId","in":"path","required":true,"schema":{"type":"string"}},{"name":"force","in":"query","schema":{"type":"boolean","default":false}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}},
      "get":{"operationId":"get-swarm-node","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"nodeId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseNodeSummary"}}}}}},
      "patch":{"operationId":"update-swarm-node","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"nodeId","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SwarmNodeUpdateRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/environments/{id}/swarm/nodes/{nodeId}/agent/deployment":{"post":{"operationId":"get-swarm-node-agent-deployment","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"nodeId","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/GetSwarmNodeAgentDeploymentInputBody"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseSwarmNodeAgentDeployment"}}}}}}},
      "/environments/{id}/swarm/nodes/{nodeId}/demote":{"post":{"operationId":"demote-swarm-node","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"nodeId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/environments/{id}/swarm/nodes/{nodeId}/promote":{"post":{"operationId":"promote-swarm-node","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"nodeId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/environments/{id}/swarm/nodes/{nodeId}/tasks":{"get":{"operationId":"list-swarm-node-tasks","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"nodeId","in":"path","required":true,"schema":{"type":"string"}},{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string","default":"asc"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64","default":0}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":20}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SwarmPaginatedResponseTaskSummary"}}}}}}},
      "/environments/{id}/swarm/secrets":{"get":{"operationId":"list-swarm-secrets","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseListSecretSummary"}}}}}},
      "post":{"operationId":"create-swarm-secret","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SwarmSecretCreateRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseSecretSummary"}}}}}}},
      "/environments/{id}/swarm/secrets/{secretId}":{"delete":{"operationId":"delete-swarm-secret","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"secretId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}},
      "get":{"operationId":"get-swarm-secret","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"secretId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseSecretSummary"}}}}}},
      "put":{"operationId":"update-swarm-secret","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"secretId","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SwarmSecretUpdateRequest"}}}},"responses":{"204":{}}}},
      "/environments/{id}/swarm/services":{"get":{"operationId":"list-swarm-services","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string","default":"asc"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64","default":0}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":20}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SwarmPaginatedResponseServiceSummary"}}}}}},
      "post":{"operationId":"create-swarm-service","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SwarmServiceCreateRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseServiceCreateResponse"}}}}}}},
      "/environments/{id}/swarm/services/{serviceId}":{"delete":{"operationId":"delete-swarm-service","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"serviceId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}},
      "get":{"operationId":"get-swarm-service","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"serviceId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseServiceInspect"}}}}}},
      "put":{"operationId":"update-swarm-service","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"serviceId","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SwarmServiceUpdateRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseServiceUpdateResponse"}}}}}}},
      "/environments/{id}/swarm/services/{serviceId}/rollback":{"post":{"operationId":"rollback-swarm-service","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"serviceId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseServiceUpdateResponse"}}}}}}},
      "/environments/{id}/swarm/services/{serviceId}/scale":{"post":{"operationId":"scale-swarm-service","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"serviceId","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SwarmServiceScaleRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseServiceUpdateResponse"}}}}}}},
      "/environments/{id}/swarm/services/{serviceId}/tasks":{"get":{"operationId":"list-swarm-service-tasks","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"serviceId","in":"path","required":true,"schema":{"type":"string"}},{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string","default":"asc"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64","default":0}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":20}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SwarmPaginatedResponseTaskSummary"}}}}}}},
      "/environments/{id}/swarm/spec":{"put":{"operationId":"update-swarm-spec","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SwarmSwarmUpdateRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/environments/{id}/swarm/stacks":{"get":{"operationId":"list-swarm-stacks","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string","default":"asc"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64","default":0}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":20}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SwarmPaginatedResponseStackSummary"}}}}}},
      "post":{"operationId":"deploy-swarm-stack","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SwarmStackDeployRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseStackDeployResponse"}}}}}}},
      "/environments/{id}/swarm/stacks/config/render":{"post":{"operationId":"render-swarm-stack-config","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SwarmStackRenderConfigRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseStackRenderConfigResponse"}}}}}}},
      "/environments/{id}/swarm/stacks/{name}":{"delete":{"operationId":"delete-swarm-stack","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"name","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}},
      "get":{"operationId":"get-swarm-stack","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"name","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseStackInspect"}}}}}}},
      "/environments/{id}/swarm/stacks/{name}/services":{"get":{"operationId":"list-swarm-stack-services","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"name","in":"path","required":true,"schema":{"type":"string"}},{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string","default":"asc"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64","default":0}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":20}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SwarmPaginatedResponseServiceSummary"}}}}}}},
      "/environments/{id}/swarm/stacks/{name}/source":{"get":{"operationId":"get-swarm-stack-source","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"name","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseStackSource"}}}}}},
      "put":{"operationId":"update-swarm-stack-source","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"name","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SwarmStackSourceUpdateRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseStackSource"}}}}}}},
      "/environments/{id}/swarm/stacks/{name}/tasks":{"get":{"operationId":"list-swarm-stack-tasks","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"name","in":"path","required":true,"schema":{"type":"string"}},{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string","default":"asc"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64","default":0}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":20}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SwarmPaginatedResponseTaskSummary"}}}}}}},
      "/environments/{id}/swarm/status":{"get":{"operationId":"get-swarm-status","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseRuntimeStatus"}}}}}}},
      "/environments/{id}/swarm/tasks":{"get":{"operationId":"list-swarm-tasks","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string","default":"asc"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64","default":0}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":20}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SwarmPaginatedResponseTaskSummary"}}}}}}},
      "/environments/{id}/swarm/unlock":{"post":{"operationId":"unlock-swarm","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SwarmSwarmUnlockRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/environments/{id}/swarm/unlock-key":{"get":{"operationId":"get-swarm-unlock-key","tags":["Swarm"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseSwarmUnlockKeyResponse"}}}}}}},
      "/environments/{id}/sync":{"post":{"operationId":"syncEnvironment","tags":["Environments"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/environments/{id}/system/containers/start-all":{"post":{"operationId":"start-all-containers","tags":["System"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseActionResult"}}}}}}},
      "/environments/{id}/system/containers/start-stopped":{"post":{"operationId":"start-all-stopped-containers","tags":["System"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseActionResult"}}}}}}},
      "/environments/{id}/system/containers/stop-all":{"post":{"operationId":"stop-all-containers","tags":["System"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseActionResult"}}}}}}},
      "/environments/{id}/system/convert":{"post":{"operationId":"convert-docker-run","tags":["System"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SystemConvertDockerRunRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SystemConvertDockerRunResponse"}}}}}}},
      "/environments/{id}/system/docker/info":{"get":{"operationId":"get-docker-info","tags":["System"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/DockerinfoInfo"}}}}}}},
      "/environments/{id}/system/health":{"head":{"operationId":"system-health","tags":["System"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{}}}},
      "/environments/{id}/system/prune":{"post":{"operationId":"prune-all","tags":["System"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SystemPruneAllRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponsePruneAllResult"}}}}}}},
      "/environments/{id}/system/upgrade":{"post":{"operationId":"trigger-upgrade","tags":["System"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"202":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/environments/{id}/system/upgrade/check":{"get":{"operationId":"check-upgrade","tags":["System"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/UpgradeCheckResultData"}}}}}}},
      "/environments/{id}/templates/variables":{"get":{"operationId":"getGlobalVariables","tags":["Templates"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseListVariable"}}}}}},
      "put":{"operationId":"updateGlobalVariables","tags":["Templates"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/EnvSummary"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/environments/{id}/test":{"post":{"operationId":"testConnection","tags":["Environments"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/EnvironmentTestConnectionRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseTest"}}}}}}},
      "/environments/{id}/updater/history":{"get":{"operationId":"get-updater-history","tags":["Updater"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":50}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseListAutoUpdateRecord"}}}}}}},
      "/environments/{id}/updater/run":{"post":{"operationId":"run-updater","tags":["Updater"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/UpdaterOptions"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseResult"}}}}}}},
      "/environments/{id}/updater/status":{"get":{"operationId":"get-updater-status","tags":["Updater"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseStatus"}}}}}}},
      "/environments/{id}/version":{"get":{"operationId":"getEnvironmentVersion","tags":["Environments"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseInfo"}}}}}}},
      "/environments/{id}/volumes":{"get":{"operationId":"list-volumes","tags":["Volumes"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string","default":"asc"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64","default":0}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":20}},{"name":"inUse","in":"query","schema":{"type":"string"}},{"name":"includeInternal","in":"query","schema":{"type":"boolean","default":false}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/VolumePaginatedResponse"}}}}}},
      "post":{"operationId":"create-volume","tags":["Volumes"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/VolumeCreate"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseVolume"}}}}}}},
      "/environments/{id}/volumes/backups/{backupId}":{"delete":{"operationId":"delete-volume-backup","tags":["Volume Backup"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"backupId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/environments/{id}/volumes/backups/{backupId}/download":{"get":{"operationId":"download-volume-backup","tags":["Volume Backup"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"backupId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{}}}},
      "/environments/{id}/volumes/backups/{backupId}/files":{"get":{"operationId":"list-backup-files","tags":["Volume Backup"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"backupId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseListString"}}}}}}},
      "/environments/{id}/volumes/backups/{backupId}/has-path":{"get":{"operationId":"backup-has-path","tags":["Volume Backup"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"backupId","in":"path","required":true,"schema":{"type":"string"}},{"name":"path","in":"query","schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseBackupHasPathResponse"}}}}}}},
      "/environments/{id}/volumes/counts":{"get":{"operationId":"get-volume-usage-counts","tags":["Volumes"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"includeInternal","in":"query","schema":{"type":"boolean","default":false}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseVolumeUsageCountsData"}}}}}}},
      "/environments/{id}/volumes/prune":{"post":{"operationId":"prune-volumes","tags":["Volumes"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseVolumePruneReportData"}}}}}}},
      "/environments/{id}/volumes/sizes":{"get":{"operationId":"get-volume-sizes","tags":["Volumes"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseListVolumeSizeInfo"}}}}}}},
      "/environments/{id}/volumes/{volumeName}":{"delete":{"operationId":"remove-volume","tags":["Volumes"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"volumeName","in":"path","required":true,"schema":{"type":"string"}},{"name":"force","in":"query","schema":{"type":"boolean"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}},
      "get":{"operationId":"get-volume","tags":["Volumes"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"volumeName","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseVolume"}}}}}}},
      "/environments/{id}/volumes/{volumeName}/backups":{"get":{"operationId":"list-volume-backups","tags":["Volume Backup"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"volumeName","in":"path","required":true,"schema":{"type":"string"}},{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string","default":"asc"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64","default":0}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":20}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/VolumeBackupPaginatedResponse"}}}}}},
      "post":{"operationId":"create-volume-backup","tags":["Volume Backup"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"volumeName","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseVolumeBackup"}}}}}}},
      "/environments/{id}/volumes/{volumeName}/backups/upload":{"post":{"operationId":"upload-volume-backup","tags":["Volume Backup"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"volumeName","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"multipart/form-data":{"schema":{"type":"object","properties":{"file":{"type":"string","format":"binary"}},"required":["file"]}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/environments/{id}/volumes/{volumeName}/backups/{backupId}/restore":{"post":{"operationId":"restore-volume-backup","tags":["Volume Backup"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"volumeName","in":"path","required":true,"schema":{"type":"string"}},{"name":"backupId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/environments/{id}/volumes/{volumeName}/backups/{backupId}/restore-files":{"post":{"operationId":"restore-volume-backup-files","tags":["Volume Backup"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"volumeName","in":"path","required":true,"schema":{"type":"string"}},{"name":"backupId","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/RestoreBackupFilesInputBody"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/environments/{id}/volumes/{volumeName}/browse":{"delete":{"operationId":"delete-volume-file","tags":["Volume Browser"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"volumeName","in":"path","required":true,"schema":{"type":"string"}},{"name":"path","in":"query","schema":{"type":"string"}}],"responses":{"204":{}}},
      "get":{"operationId":"browse-volume-directory","tags":["Volume Browser"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"volumeName","in":"path","required":true,"schema":{"type":"string"}},{"name":"path","in":"query","schema":{"type":"string","default":"/"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseListFileEntry"}}}}}}},
      "/environments/{id}/volumes/{volumeName}/browse/content":{"get":{"operationId":"get-volume-file-content","tags":["Volume Browser"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"volumeName","in":"path","required":true,"schema":{"type":"string"}},{"name":"path","in":"query","schema":{"type":"string"}},{"name":"maxBytes","in":"query","schema":{"type":"integer","format":"int64","default":1048576}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseFileContentResponse"}}}}}}},
      "/environments/{id}/volumes/{volumeName}/browse/download":{"get":{"operationId":"download-volume-file","tags":["Volume Browser"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"volumeName","in":"path","required":true,"schema":{"type":"string"}},{"name":"path","in":"query","schema":{"type":"string"}}],"responses":{"200":{}}}},
      "/environments/{id}/volumes/{volumeName}/browse/mkdir":{"post":{"operationId":"create-volume-directory","tags":["Volume Browser"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"volumeName","in":"path","required":true,"schema":{"type":"string"}},{"name":"path","in":"query","schema":{"type":"string"}}],"responses":{"204":{}}}},
      "/environments/{id}/volumes/{volumeName}/browse/upload":{"post":{"operationId":"upload-volume-file","tags":["Volume Browser"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"volumeName","in":"path","required":true,"schema":{"type":"string"}},{"name":"path","in":"query","schema":{"type":"string","default":"/"}}],"requestBody":{"required":true,"content":{"multipart/form-data":{"schema":{"type":"object","properties":{"file":{"type":"string","format":"binary"}},"required":["file"]}}}},"responses":{"204":{}}}},
      "/environments/{id}/volumes/{volumeName}/usage":{"get":{"operationId":"get-volume-usage","tags":["Volumes"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"volumeName","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseVolumeUsageResponse"}}}}}}},
      "/environments/{id}/vulnerabilities/all":{"get":{"operationId":"list-environment-vulnerabilities","tags":["Vulnerabilities"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64"}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64"}},{"name":"page","in":"query","schema":{"type":"integer","format":"int64"}},{"name":"severity","in":"query","schema":{"type":"string"}},{"name":"imageName","in":"query","schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BasePaginatedVulnerabilityWithImage"}}}}}}},
      "/environments/{id}/vulnerabilities/ignore":{"post":{"operationId":"ignore-vulnerability","tags":["Vulnerabilities"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/VulnerabilityIgnorePayload"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseIgnoredVulnerability"}}}}}}},
      "/environments/{id}/vulnerabilities/ignore/{ignoreId}":{"delete":{"operationId":"unignore-vulnerability","tags":["Vulnerabilities"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"ignoreId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseStruct {}"}}}}}}},
      "/environments/{id}/vulnerabilities/ignored":{"get":{"operationId":"list-ignored-vulnerabilities","tags":["Vulnerabilities"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64"}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64"}},{"name":"page","in":"query","schema":{"type":"integer","format":"int64"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BasePaginatedIgnoredVulnerability"}}}}}}},
      "/environments/{id}/vulnerabilities/image-options":{"get":{"operationId":"list-environment-vulnerability-image-options","tags":["Vulnerabilities"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"severity","in":"query","schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseListString"}}}}}}},
      "/environments/{id}/vulnerabilities/scanner-status":{"get":{"operationId":"get-vulnerability-scanner-status","tags":["Vulnerabilities"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseScannerStatus"}}}}}}},
      "/environments/{id}/vulnerabilities/summary":{"get":{"operationId":"get-environment-vulnerability-summary","tags":["Vulnerabilities"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseEnvironmentVulnerabilitySummary"}}}}}}},
      "/environments/{id}/webhooks":{"get":{"operationId":"list-webhooks","tags":["Webhooks"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseListSummary"}}}}}},
      "post":{"operationId":"create-webhook","tags":["Webhooks"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/WebhookCreateInput"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseCreated"}}}}}}},
      "/environments/{id}/webhooks/{webhookId}":{"delete":{"operationId":"delete-webhook","tags":["Webhooks"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"webhookId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseInterface {}"}}}}}},
      "patch":{"operationId":"update-webhook","tags":["Webhooks"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}},{"name":"webhookId","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/WebhookUpdateInput"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseInterface {}"}}}}}}},
      "/events":{"get":{"operationId":"listEvents","tags":["Events"],"parameters":[{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string","default":"asc"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64","default":0}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":20}},{"name":"severity","in":"query","schema":{"type":"string"}},{"name":"type","in":"query","schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/EventPaginatedResponse"}}}}}},
      "post":{"operationId":"createEvent","tags":["Events"],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/EventCreateEvent"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseEvent"}}}}}}},
      "/events/environment/{environmentId}":{"get":{"operationId":"getEventsByEnvironment","tags":["Events"],"parameters":[{"name":"environmentId","in":"path","required":true,"schema":{"type":"string"}},{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string","default":"asc"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64","default":0}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":20}},{"name":"severity","in":"query","schema":{"type":"string"}},{"name":"type","in":"query","schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/EventPaginatedResponse"}}}}}}},
      "/events/{eventId}":{"delete":{"operationId":"deleteEvent","tags":["Events"],"parameters":[{"name":"eventId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/fonts/mono":{"get":{"operationId":"get-mono-font","tags":["Fonts"],"security":[],"responses":{"200":{"content":{"application/json":{"schema":{"type":"string"}}}}}}},
      "/fonts/sans":{"get":{"operationId":"get-sans-font","tags":["Fonts"],"security":[],"responses":{"200":{"content":{"application/json":{"schema":{"type":"string"}}}}}}},
      "/git-repositories/sync":{"post":{"operationId":"syncGitRepositories","tags":["Git Repositories"],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/GitopsRepositorySyncRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/health":{"get":{"operationId":"health-check","tags":["Health"],"security":[],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SystemHealthResponse"}}}}}},
      "head":{"operationId":"health-check-head","tags":["Health"],"security":[],"responses":{"200":{}}}},
      "/notifications/dispatch":{"post":{"operationId":"dispatch-notification","tags":["Notifications"],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/NotificationDispatchRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/oidc/callback":{"post":{"operationId":"handle-oidc-callback","tags":["OIDC"],"security":[],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/AuthOidcCallbackRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/AuthOidcCallbackResponse"}}}}}}},
      "/oidc/config":{"get":{"operationId":"get-oidc-config","tags":["OIDC"],"security":[],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/AuthOidcConfigResponse"}}}}}}},
      "/oidc/device/code":{"post":{"operationId":"initiate-oidc-device-auth","tags":["OIDC"],"security":[],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/AuthOidcDeviceAuthResponse"}}}}}}},
      "/oidc/device/token":{"post":{"operationId":"exchange-oidc-device-token","tags":["OIDC"],"security":[],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/AuthOidcDeviceTokenRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/AuthOidcDeviceTokenResponse"}}}}}}},
      "/oidc/status":{"get":{"operationId":"get-oidc-status","tags":["OIDC"],"security":[],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/AuthOidcStatusInfo"}}}}}}},
      "/oidc/url":{"post":{"operationId":"get-oidc-auth-url","tags":["OIDC"],"security":[],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/AuthOidcAuthUrlRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/AuthOidcAuthUrlResponse"}}}}}}},
      "/settings/categories":{"get":{"operationId":"get-settings-categories","tags":["Settings"],"responses":{"200":{"content":{"application/json":{"schema":{"type":["array","null"],"items":{"$ref":"#/components/schemas/CategoryCategory"}}}}}}}},
      "/settings/search":{"post":{"operationId":"search-settings","tags":["Settings"],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SearchRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/SearchResponse"}}}}}}},
      "/swarm/node-identity":{"get":{"operationId":"get-swarm-node-identity","tags":["Swarm"],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseSwarmNodeIdentity"}}}}}}},
      "/templates":{"get":{"operationId":"listTemplatesPaginated","tags":["Templates"],"parameters":[{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string","default":"asc"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64","default":0}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":20}},{"name":"type","in":"query","schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/TemplatePaginatedResponse"}}}}}},
      "post":{"operationId":"createTemplate","tags":["Templates"],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/TemplateCreateRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseTemplate"}}}}}}},
      "/templates/all":{"get":{"operationId":"getAllTemplates","tags":["Templates"],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseListTemplate"}}}}}}},
      "/templates/default":{"get":{"operationId":"getDefaultTemplates","tags":["Templates"],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseDefaultTemplatesResponse"}}}}}},
      "post":{"operationId":"saveDefaultTemplates","tags":["Templates"],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/TemplateSaveDefaultTemplatesRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/templates/fetch":{"get":{"operationId":"fetchTemplateRegistry","tags":["Templates"],"parameters":[{"name":"url","in":"query","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseRemoteRegistry"}}}}}}},
      "/templates/registries":{"get":{"operationId":"getTemplateRegistries","tags":["Templates"],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseListTemplateRegistry"}}}}}},
      "post":{"operationId":"createTemplateRegistry","tags":["Templates"],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/TemplateCreateRegistryRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseTemplateRegistry"}}}}}}},
      "/templates/registries/{id}":{"delete":{"operationId":"deleteTemplateRegistry","tags":["Templates"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}},
      "put":{"operationId":"updateTemplateRegistry","tags":["Templates"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/TemplateUpdateRegistryRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}}},
      "/templates/{id}":{"delete":{"operationId":"deleteTemplate","tags":["Templates"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}},
      "get":{"operationId":"getTemplate","tags":["Templates"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseTemplate"}}}}}},
      "put":{"operationId":"updateTemplate","tags":["Templates"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/TemplateUpdateRequest"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseTemplate"}}}}}}},
      "/templates/{id}/content":{"get":{"operationId":"getTemplateContent","tags":["Templates"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseTemplateContent"}}}}}}},
      "/templates/{id}/download":{"post":{"operationId":"downloadTemplate","tags":["Templates"],"parameters":[{"name":"id","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseTemplate"}}}}}}},
      "/users":{"get":{"operationId":"listUsers","tags":["Users"],"parameters":[{"name":"search","in":"query","schema":{"type":"string"}},{"name":"sort","in":"query","schema":{"type":"string"}},{"name":"order","in":"query","schema":{"type":"string","default":"asc"}},{"name":"start","in":"query","schema":{"type":"integer","format":"int64","default":0}},{"name":"limit","in":"query","schema":{"type":"integer","format":"int64","default":20}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/UserPaginatedResponse"}}}}}},
      "post":{"operationId":"createUser","tags":["Users"],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/UserCreateUser"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseUser"}}}}}}},
      "/users/{userId}":{"delete":{"operationId":"deleteUser","tags":["Users"],"parameters":[{"name":"userId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseMessageResponse"}}}}}},
      "get":{"operationId":"getUser","tags":["Users"],"parameters":[{"name":"userId","in":"path","required":true,"schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseUser"}}}}}},
      "put":{"operationId":"updateUser","tags":["Users"],"parameters":[{"name":"userId","in":"path","required":true,"schema":{"type":"string"}}],"requestBody":{"required":true,"content":{"application/json":{"schema":{"$ref":"#/components/schemas/UserUpdateUser"}}}},"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/BaseApiResponseUser"}}}}}}},
      "/version":{"get":{"operationId":"getVersion","tags":["Version"],"security":[],"parameters":[{"name":"current","in":"query","schema":{"type":"string"}}],"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/VersionCheck"}}}}}}}
      },"components":{"schemas":{
      "ApiKeyPaginatedResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ApikeyApiKey"}},"pagination":{"$ref":"#/components/schemas/BasePaginationResponse"},"success":{"type":"boolean"}},"required":["success","data","pagination"],"additionalProperties":false},
      "ApiResponseStruct {}DataStruct":{"type":"object","additionalProperties":false},
      "ApikeyApiKey":{"type":"object","properties":{"createdAt":{"type":"string","format":"date-time"},"description":{"type":"string"},"expiresAt":{"type":"string","format":"date-time"},"id":{"type":"string"},"isStatic":{"type":"boolean"},"keyPrefix":{"type":"string"},"lastUsedAt":{"type":"string","format":"date-time"},"name":{"type":"string"},"updatedAt":{"type":"string","format":"date-time"},"userId":{"type":"string"}},"required":["id","name","keyPrefix","isStatic","createdAt"],"additionalProperties":false},
      "ApikeyApiKeyCreatedDto":{"type":"object","properties":{"createdAt":{"type":"string","format":"date-time"},"description":{"type":"string"},"expiresAt":{"type":"string","format":"date-time"},"id":{"type":"string"},"isStatic":{"type":"boolean"},"key":{"type":"string"},"keyPrefix":{"type":"string"},"lastUsedAt":{"type":"string","format":"date-time"},"name":{"type":"string"},"updatedAt":{"type":"string","format":"date-time"},"userId":{"type":"string"}},"required":["key","id","name","keyPrefix","isStatic","createdAt"],"additionalProperties":false},
      "ApikeyCreateApiKey":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"description":{"type":"string","maxLength":1000},"expiresAt":{"type":"string","format":"date-time"},"name":{"type":"string","minLength":1,"maxLength":255}},"required":["name"],"additionalProperties":false},
      "ApikeyUpdateApiKey":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"description":{"type":"string","maxLength":1000},"expiresAt":{"type":"string","format":"date-time"},"name":{"type":"string","maxLength":255}},"additionalProperties":false},
      "AuthLogin":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"password":{"type":"string","minLength":1},"username":{"type":"string","minLength":1,"maxLength":255}},"required":["username","password"],"additionalProperties":false},
      "AuthLoginResponse":{"type":"object","properties":{"expiresAt":{"type":"string","format":"date-time"},"refreshToken":{"type":"string"},"token":{"type":"string"},"user":{"$ref":"#/components/schemas/UserUser"}},"required":["token","refreshToken","expiresAt","user"],"additionalProperties":false},
      "AuthOidcAuthUrlRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"mobileRedirectUri":{"type":"string"},"redirectUri":{"type":"string"}},"required":["redirectUri"],"additionalProperties":false},
      "AuthOidcAuthUrlResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"authUrl":{"type":"string"}},"required":["authUrl"],"additionalProperties":false},
      "AuthOidcCallbackRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"code":{"type":"string"},"mobileRedirectUri":{"type":"string"},"state":{"type":"string"}},"required":["code","state"],"additionalProperties":false},
      "AuthOidcCallbackResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"expiresAt":{"type":"string","format":"date-time"},"refreshToken":{"type":"string"},"success":{"type":"boolean"},"token":{"type":"string"},"user":{"$ref":"#/components/schemas/UserUser"}},"required":["success","token","refreshToken","expiresAt","user"],"additionalProperties":false},
      "AuthOidcConfigResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"authorizationEndpoint":{"type":"string"},"clientId":{"type":"string"},"deviceAuthorizationEndpoint":{"type":"string"},"issuerUrl":{"type":"string"},"redirectUri":{"type":"string"},"scopes":{"type":"string"},"tokenEndpoint":{"type":"string"},"userinfoEndpoint":{"type":"string"}},"required":["clientId","redirectUri","issuerUrl","authorizationEndpoint","tokenEndpoint","userinfoEndpoint","scopes"],"additionalProperties":false},
      "AuthOidcDeviceAuthResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"deviceCode":{"type":"string"},"expiresIn":{"type":"integer","format":"int64"},"interval":{"type":"integer","format":"int64"},"userCode":{"type":"string"},"verificationUri":{"type":"string"},"verificationUriComplete":{"type":"string"}},"required":["deviceCode","userCode","verificationUri","expiresIn"],"additionalProperties":false},
      "AuthOidcDeviceTokenRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"deviceCode":{"type":"string"}},"required":["deviceCode"],"additionalProperties":false},
      "AuthOidcDeviceTokenResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"expiresAt":{"type":"string","format":"date-time"},"refreshToken":{"type":"string"},"success":{"type":"boolean"},"token":{"type":"string"},"user":{"$ref":"#/components/schemas/UserUser"}},"required":["success","token","refreshToken","expiresAt","user"],"additionalProperties":false},
      "AuthOidcStatusInfo":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"envConfigured":{"type":"boolean"},"envForced":{"type":"boolean"},"mergeAccounts":{"type":"boolean"},"providerLogoUrl":{"type":"string"},"providerName":{"type":"string"}},"required":["envForced","envConfigured","mergeAccounts"],"additionalProperties":false},
      "AuthPasswordChange":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"currentPassword":{"type":"string"},"newPassword":{"type":"string","minLength":8}},"required":["newPassword"],"additionalProperties":false},
      "AuthRefresh":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"refreshToken":{"type":"string","minLength":1}},"required":["refreshToken"],"additionalProperties":false},
      "AuthTokenRefreshResponse":{"type":"object","properties":{"expiresAt":{"type":"string","format":"date-time"},"refreshToken":{"type":"string"},"token":{"type":"string"}},"required":["token","refreshToken","expiresAt"],"additionalProperties":false},
      "AutoUpdateRecord":{"type":"object","properties":{"createdAt":{"type":"string","format":"date-time"},"details":{"type":"object","additionalProperties":{}},"endTime":{"type":"string","format":"date-time"},"error":{"type":"string"},"id":{"type":"string"},"newImageVersions":{"type":"object","additionalProperties":{}},"oldImageVersions":{"type":"object","additionalProperties":{}},"resourceId":{"type":"string"},"resourceName":{"type":"string"},"resourceType":{"type":"string"},"startTime":{"type":"string","format":"date-time"},"status":{"type":"string"},"updateApplied":{"type":"boolean"},"updateAvailable":{"type":"boolean"},"updatedAt":{"type":"string","format":"date-time"}},"required":["resourceId","resourceType","resourceName","status","startTime","updateAvailable","updateApplied","id","createdAt"],"additionalProperties":false},
      "BackupHasPathResponse":{"type":"object","properties":{"exists":{"type":"boolean"}},"required":["exists"],"additionalProperties":false},
      "BaseApiResponseActionItems":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/DashboardActionItems"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseActionResult":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/ContainerActionResult"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseAgentPairResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/EnvironmentAgentPairResponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseApiKey":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/ApikeyApiKey"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseApiKeyCreatedDto":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/ApikeyApiKeyCreatedDto"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseBackupHasPathResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/BackupHasPathResponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseBatchResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":"object","additionalProperties":{"$ref":"#/components/schemas/ImageupdateResponse"}},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseBranchesResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/GitopsBranchesResponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseBrowseResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/GitopsBrowseResponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseBuildFileContentResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/BuildFileContentResponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseBuildRecord":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/ImageBuildRecord"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseConfig":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/JobscheduleConfig"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseConfigSummary":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/SwarmConfigSummary"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseContainerRegistry":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/ContainerregistryContainerRegistry"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseCreateReponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/ProjectCreateReponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseCreated":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/WebhookCreated"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseDefaultTemplatesResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/TemplateDefaultTemplatesResponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseDeploymentSnippet":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/DeploymentSnippet"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseDetailSummary":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/ImageDetailSummary"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseDetails":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/ProjectDetails"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseEnvironment":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/EnvironmentEnvironment"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseEnvironmentVulnerabilitySummary":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/VulnerabilityEnvironmentVulnerabilitySummary"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseEnvironmentWithApiKey":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/EnvironmentWithApiKey"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseEnvironmentsOverview":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/DashboardEnvironmentsOverview"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseEvent":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/EventEvent"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseFileContentResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/FileContentResponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseGitOpsSync":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/GitopsGitOpsSync"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseGitRepository":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/GitopsGitRepository"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseIgnoredVulnerability":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/VulnerabilityIgnoredVulnerability"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseImportGitOpsSyncResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/GitopsImportGitOpsSyncResponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseIncludeFile":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/ProjectIncludeFile"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseInfo":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/VersionInfo"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseInterface {}":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseListAutoUpdateRecord":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/AutoUpdateRecord"}},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseListConfigSummary":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/SwarmConfigSummary"}},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseListFileEntry":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/VolumeFileEntry"}},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseListSecretSummary":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/SwarmSecretSummary"}},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseListSettingDto":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/SettingsSettingDto"}},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseListString":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"type":"string"}},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseListSummary":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/WebhookSummary"}},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseListTemplate":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/TemplateTemplate"}},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseListTemplateRegistry":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/TemplateTemplateRegistry"}},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseListVariable":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/EnvVariable"}},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseListVolumeSizeInfo":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/VolumeSizeInfo"}},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseLoadResult":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/ImageLoadResult"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseLoginResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/AuthLoginResponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseMapStringUpdateInfo":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":"object","additionalProperties":{"$ref":"#/components/schemas/ImageUpdateInfo"}},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseMessageResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/BaseMessageResponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseNodeSummary":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/SwarmNodeSummary"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponsePruneAllResult":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/SystemPruneAllResult"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponsePruneReport":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/ImagePruneReport"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponsePullUsageResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/ContainerregistryPullUsageResponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseRemoteRegistry":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/TemplateRemoteRegistry"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/ImageupdateResponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseResult":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/UpdaterResult"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseRuntimeStatus":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/SwarmRuntimeStatus"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseScanResult":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/VulnerabilityScanResult"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseScanSummariesResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/VulnerabilityScanSummariesResponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseScanSummary":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/VulnerabilityScanSummary"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseScannerStatus":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/ScannerStatus"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseSecretSummary":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/SwarmSecretSummary"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseServiceCreateResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/SwarmServiceCreateResponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseServiceInspect":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/SwarmServiceInspect"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseServiceUpdateResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/SwarmServiceUpdateResponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseSnapshot":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/DashboardSnapshot"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseStackDeployResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/SwarmStackDeployResponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseStackInspect":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/SwarmStackInspect"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseStackRenderConfigResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/SwarmStackRenderConfigResponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseStackSource":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/SwarmStackSource"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseStatus":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/UpdaterStatus"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseStatusCounts":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/ProjectStatusCounts"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseStruct {}":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/ApiResponseStruct {}DataStruct"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseSummary":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/ImageupdateSummary"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseSwarmInfo":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/SwarmSwarmInfo"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseSwarmInitResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/SwarmSwarmInitResponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseSwarmJoinTokensResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/SwarmSwarmJoinTokensResponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseSwarmNodeAgentDeployment":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/SwarmNodeAgentDeployment"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseSwarmNodeIdentity":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/SwarmNodeIdentity"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseSwarmUnlockKeyResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/SwarmSwarmUnlockKeyResponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseSyncResult":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/GitopsSyncResult"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseSyncStatus":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/GitopsSyncStatus"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseTemplate":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/TemplateTemplate"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseTemplateContent":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/TemplateTemplateContent"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseTemplateRegistry":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/TemplateTemplateRegistry"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseTest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/EnvironmentTest"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseTokenRefreshResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/AuthTokenRefreshResponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseUser":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/UserUser"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseVolume":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/VolumeVolume"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseVolumeBackup":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/VolumeBackup"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseVolumePruneReportData":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/VolumePruneReportData"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseVolumeUsageCountsData":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/VolumeUsageCountsData"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseApiResponseVolumeUsageResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/VolumeUsageResponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "BaseMessageResponse":{"type":"object","properties":{"message":{"type":"string"}},"required":["message"],"additionalProperties":false},
      "BasePaginatedIgnoredVulnerability":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/VulnerabilityIgnoredVulnerability"}},"pagination":{"$ref":"#/components/schemas/BasePaginationResponse"},"success":{"type":"boolean"}},"required":["success","data","pagination"],"additionalProperties":false},
      "BasePaginatedVulnerability":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/VulnerabilityVulnerability"}},"pagination":{"$ref":"#/components/schemas/BasePaginationResponse"},"success":{"type":"boolean"}},"required":["success","data","pagination"],"additionalProperties":false},
      "BasePaginatedVulnerabilityWithImage":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/VulnerabilityVulnerabilityWithImage"}},"pagination":{"$ref":"#/components/schemas/BasePaginationResponse"},"success":{"type":"boolean"}},"required":["success","data","pagination"],"additionalProperties":false},
      "BasePaginationResponse":{"type":"object","properties":{"currentPage":{"type":"integer","format":"int64"},"grandTotalItems":{"type":"integer","format":"int64"},"itemsPerPage":{"type":"integer","format":"int64"},"totalItems":{"type":"integer","format":"int64"},"totalPages":{"type":"integer","format":"int64"}},"required":["totalPages","totalItems","currentPage","itemsPerPage"],"additionalProperties":false},
      "BlkioConfig":{"type":"object","properties":{"device_read_bps":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesThrottleDevice"}},"device_read_iops":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesThrottleDevice"}},"device_write_bps":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesThrottleDevice"}},"device_write_iops":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesThrottleDevice"}},"weight":{"type":"integer","format":"int32","minimum":0},"weight_device":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesWeightDevice"}}},"additionalProperties":false},
      "BuildConfig":{"type":"object","properties":{"additional_contexts":{"type":"object","additionalProperties":{"type":"string"}},"args":{"type":"object","additionalProperties":{"type":["string","null"]}},"cache_from":{"type":["array","null"],"items":{"type":"string"}},"cache_to":{"type":["array","null"],"items":{"type":"string"}},"context":{"type":"string"},"dockerfile":{"type":"string"},"dockerfile_inline":{"type":"string"},"entitlements":{"type":["array","null"],"items":{"type":"string"}},"extra_hosts":{"type":"object","additionalProperties":{"type":["array","null"],"items":{"type":"string"}}},"isolation":{"type":"string"},"labels":{"type":"object","additionalProperties":{"type":"string"}},"network":{"type":"string"},"no_cache":{"type":"boolean"},"no_cache_filter":{"type":["array","null"],"items":{"type":"string"}},"platforms":{"type":["array","null"],"items":{"type":"string"}},"privileged":{"type":"boolean"},"provenance":{"type":"string"},"pull":{"type":"boolean"},"sbom":{"type":"string"},"secrets":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesServiceSecretConfig"}},"shm_size":{"type":"integer","format":"int64"},"ssh":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesSSHKey"}},"tags":{"type":["array","null"],"items":{"type":"string"}},"target":{"type":"string"},"ulimits":{"type":"object","additionalProperties":{"$ref":"#/components/schemas/UlimitsConfig"}}},"additionalProperties":false},
      "BuildFileContentResponse":{"type":"object","properties":{"content":{"type":"string"},"mimeType":{"type":"string"}},"required":["content","mimeType"],"additionalProperties":false},
      "BuildProjectInputBody":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"load":{"type":"boolean"},"provider":{"type":"string"},"push":{"type":"boolean"},"services":{"type":["array","null"],"items":{"type":"string"}}},"additionalProperties":false},
      "CategoryCategory":{"type":"object","properties":{"description":{"type":"string"},"icon":{"type":"string"},"id":{"type":"string"},"keywords":{"type":["array","null"],"items":{"type":"string"}},"matchingSettings":{"type":["array","null"],"items":{"$ref":"#/components/schemas/MetaMetadata"}},"relevanceScore":{"type":"integer","format":"int64"},"settings":{"type":["array","null"],"items":{"$ref":"#/components/schemas/MetaMetadata"}},"title":{"type":"string"},"url":{"type":"string"}},"required":["id","title","description","icon","url","keywords","settings"],"additionalProperties":false},
      "ContainerActionResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/BaseMessageResponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "ContainerActionResult":{"type":"object","properties":{"errors":{"type":["array","null"],"items":{"type":"string"}},"failed":{"type":["array","null"],"items":{"type":"string"}},"started":{"type":["array","null"],"items":{"type":"string"}},"stopped":{"type":["array","null"],"items":{"type":"string"}},"success":{"type":"boolean"}},"required":["success"],"additionalProperties":false},
      "ContainerComposeInfo":{"type":"object","properties":{"configFiles":{"type":"string"},"projectName":{"type":"string"},"serviceName":{"type":"string"},"workingDir":{"type":"string"}},"required":["projectName","serviceName"],"additionalProperties":false},
      "ContainerConfig":{"type":"object","properties":{"cmd":{"type":["array","null"],"items":{"type":"string"}},"entrypoint":{"type":["array","null"],"items":{"type":"string"}},"env":{"type":["array","null"],"items":{"type":"string"}},"healthcheck":{"$ref":"#/components/schemas/ContainerHealthcheck"},"user":{"type":"string"},"workingDir":{"type":"string"}},"additionalProperties":false},
      "ContainerCreate":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"attachStderr":{"type":"boolean"},"attachStdin":{"type":"boolean"},"attachStdout":{"type":"boolean"},"autoRemove":{"type":"boolean"},"cmd":{"type":["array","null"],"items":{"type":"string"}},"command":{"type":["array","null"],"items":{"type":"string"}},"cpus":{"type":"number","format":"double"},"credentials":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ContainerregistryCredential"}},"domainname":{"type":"string"},"entrypoint":{"type":["array","null"],"items":{"type":"string"}},"env":{"type":["array","null"],"items":{"type":"string"}},"environment":{"type":["array","null"],"items":{"type":"string"}},"exposedPorts":{"type":"object","additionalProperties":{"$ref":"#/components/schemas/Value"}},"hostConfig":{"$ref":"#/components/schemas/ContainerHostConfigCreate"},"hostname":{"type":"string"},"image":{"type":"string"},"labels":{"type":"object","additionalProperties":{"type":"string"}},"memory":{"type":"integer","format":"int64"},"name":{"type":"string"},"networkDisabled":{"type":"boolean"},"networkingConfig":{"$ref":"#/components/schemas/ContainerNetworkingConfigCreate"},"networks":{"type":["array","null"],"items":{"type":"string"}},"openStdin":{"type":"boolean"},"ports":{"type":"object","additionalProperties":{"type":"string"}},"privileged":{"type":"boolean"},"restartPolicy":{"type":"string"},"stdinOnce":{"type":"boolean"},"tty":{"type":"boolean"},"user":{"type":"string"},"volumes":{"type":["array","null"],"items":{"type":"string"}},"workingDir":{"type":"string"}},"required":["name","image"],"additionalProperties":false},
      "ContainerCreated":{"type":"object","properties":{"created":{"type":"string"},"id":{"type":"string"},"image":{"type":"string"},"name":{"type":"string"},"status":{"type":"string"}},"required":["id","name","image","status","created"],"additionalProperties":false},
      "ContainerCreatedResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/ContainerCreated"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "ContainerDetails":{"type":"object","properties":{"composeInfo":{"$ref":"#/components/schemas/ContainerComposeInfo"},"config":{"$ref":"#/components/schemas/ContainerConfig"},"created":{"type":"string"},"hostConfig":{"$ref":"#/components/schemas/ContainerHostConfig"},"id":{"type":"string"},"image":{"type":"string"},"imageId":{"type":"string"},"labels":{"type":"object","additionalProperties":{"type":"string"}},"mounts":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ContainerMount"}},"name":{"type":"string"},"networkSettings":{"$ref":"#/components/schemas/ContainerNetworkSettings"},"ports":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ContainerPort"}},"redeployDisabled":{"type":"boolean"},"state":{"$ref":"#/components/schemas/ContainerState"}},"required":["id","name","image","imageId","created","state","config","hostConfig","networkSettings","ports","mounts"],"additionalProperties":false},
      "ContainerDetailsResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/ContainerDetails"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "ContainerEndpointSettingsCreate":{"type":"object","properties":{"aliases":{"type":["array","null"],"items":{"type":"string"}}},"additionalProperties":false},
      "ContainerHealth":{"type":"object","properties":{"failingStreak":{"type":"integer","format":"int64"},"log":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ContainerHealthLogEntry"}},"status":{"type":"string"}},"required":["status","failingStreak"],"additionalProperties":false},
      "ContainerHealthLogEntry":{"type":"object","properties":{"end":{"type":"string"},"exitCode":{"type":"integer","format":"int64"},"output":{"type":"string"},"start":{"type":"string"}},"required":["exitCode"],"additionalProperties":false},
      "ContainerHealthcheck":{"type":"object","properties":{"interval":{"type":"integer","format":"int64"},"retries":{"type":"integer","format":"int64"},"startInterval":{"type":"integer","format":"int64"},"startPeriod":{"type":"integer","format":"int64"},"test":{"type":["array","null"],"items":{"type":"string"}},"timeout":{"type":"integer","format":"int64"}},"additionalProperties":false},
      "ContainerHostConfig":{"type":"object","properties":{"autoRemove":{"type":"boolean"},"memory":{"type":"integer","format":"int64"},"nanoCpus":{"type":"integer","format":"int64"},"networkMode":{"type":"string"},"privileged":{"type":"boolean"},"restartPolicy":{"type":"string"}},"additionalProperties":false},
      "ContainerHostConfigCreate":{"type":"object","properties":{"autoRemove":{"type":"boolean"},"binds":{"type":["array","null"],"items":{"type":"string"}},"cpuShares":{"type":"integer","format":"int64"},"memory":{"type":"integer","format":"int64"},"memorySwap":{"type":"integer","format":"int64"},"nanoCpus":{"type":"integer","format":"int64"},"networkMode":{"type":"string"},"portBindings":{"type":"object","additionalProperties":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ContainerPortBindingCreate"}}},"privileged":{"type":"boolean"},"publishAllPorts":{"type":"boolean"},"readonlyRootfs":{"type":"boolean"},"restartPolicy":{"$ref":"#/components/schemas/ContainerRestartPolicyCreate"}},"additionalProperties":false},
      "ContainerMount":{"type":"object","properties":{"destination":{"type":"string"},"driver":{"type":"string"},"mode":{"type":"string"},"name":{"type":"string"},"propagation":{"type":"string"},"rw":{"type":"boolean"},"source":{"type":"string"},"type":{"type":"string"}},"required":["type","destination"],"additionalProperties":false},
      "ContainerNetworkEndpoint":{"type":"object","properties":{"aliases":{"type":["array","null"],"items":{"type":"string"}},"dnsNames":{"type":["array","null"],"items":{"type":"string"}},"driverOpts":{"type":"object","additionalProperties":{"type":"string"}},"endpointId":{"type":"string"},"gateway":{"type":"string"},"globalIPv6Address":{"type":"string"},"globalIPv6PrefixLen":{"type":"integer","format":"int64"},"gwPriority":{"type":"integer","format":"int64"},"ipAddress":{"type":"string"},"ipPrefixLen":{"type":"integer","format":"int64"},"ipamConfig":{},"ipv6Gateway":{"type":"string"},"links":{"type":["array","null"],"items":{"type":"string"}},"macAddress":{"type":"string"},"networkId":{"type":"string"}},"additionalProperties":false},
      "ContainerNetworkSettings":{"type":"object","properties":{"networks":{"type":"object","additionalProperties":{"$ref":"#/components/schemas/ContainerNetworkEndpoint"}}},"required":["networks"],"additionalProperties":false},
      "ContainerNetworkingConfigCreate":{"type":"object","properties":{"endpointsConfig":{"type":"object","additionalProperties":{"$ref":"#/components/schemas/ContainerEndpointSettingsCreate"}}},"additionalProperties":false},
      "ContainerPaginatedResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"counts":{"$ref":"#/components/schemas/ContainerStatusCounts"},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ContainerSummary"}},"groups":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ContainerSummaryGroup"}},"pagination":{"$ref":"#/components/schemas/BasePaginationResponse"},"success":{"type":"boolean"}},"required":["success","data","counts","pagination"],"additionalProperties":false},
      "ContainerPort":{"type":"object","properties":{"ip":{"type":"string"},"privatePort":{"type":"integer","format":"int64"},"publicPort":{"type":"integer","format":"int64"},"type":{"type":"string"}},"required":["privatePort","type"],"additionalProperties":false},
      "ContainerPortBindingCreate":{"type":"object","properties":{"hostIp":{"type":"string"},"hostPort":{"type":"string"}},"additionalProperties":false},
      "ContainerRegistryPaginatedResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ContainerregistryContainerRegistry"}},"pagination":{"$ref":"#/components/schemas/BasePaginationResponse"},"success":{"type":"boolean"}},"required":["success","data","pagination"],"additionalProperties":false},
      "ContainerRestartPolicyCreate":{"type":"object","properties":{"maximumRetryCount":{"type":"integer","format":"int64"},"name":{"type":"string"}},"additionalProperties":false},
      "ContainerState":{"type":"object","properties":{"exitCode":{"type":"integer","format":"int64"},"finishedAt":{"type":"string"},"health":{"$ref":"#/components/schemas/ContainerHealth"},"running":{"type":"boolean"},"startedAt":{"type":"string"},"status":{"type":"string"}},"required":["status","running"],"additionalProperties":false},
      "ContainerStatusCounts":{"type":"object","properties":{"runningContainers":{"type":"integer","format":"int64"},"stoppedContainers":{"type":"integer","format":"int64"},"totalContainers":{"type":"integer","format":"int64"}},"required":["runningContainers","stoppedContainers","totalContainers"],"additionalProperties":false},
      "ContainerStatusCountsResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/ContainerStatusCounts"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "ContainerSummary":{"type":"object","properties":{"command":{"type":"string"},"created":{"type":"integer","format":"int64"},"hostConfig":{"$ref":"#/components/schemas/ContainerHostConfig"},"id":{"type":"string"},"image":{"type":"string"},"imageId":{"type":"string"},"labels":{"type":"object","additionalProperties":{"type":"string"}},"mounts":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ContainerMount"}},"names":{"type":["array","null"],"items":{"type":"string"}},"networkSettings":{"$ref":"#/components/schemas/ContainerNetworkSettings"},"ports":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ContainerPort"}},"redeployDisabled":{"type":"boolean"},"state":{"type":"string"},"status":{"type":"string"},"updateInfo":{"$ref":"#/components/schemas/ImageUpdateInfo"}},"required":["id","names","image","imageId","command","created","ports","labels","state","status","hostConfig","networkSettings","mounts"],"additionalProperties":false},
      "ContainerSummaryGroup":{"type":"object","properties":{"groupName":{"type":"string"},"items":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ContainerSummary"}}},"required":["groupName","items"],"additionalProperties":false},
      "ContainerregistryContainerRegistry":{"type":"object","properties":{"awsAccessKeyId":{"type":"string"},"awsRegion":{"type":"string"},"createdAt":{"type":"string","format":"date-time"},"description":{"type":"string"},"enabled":{"type":"boolean"},"id":{"type":"string"},"insecure":{"type":"boolean"},"registryType":{"type":"string"},"updatedAt":{"type":"string","format":"date-time"},"url":{"type":"string"},"username":{"type":"string"}},"required":["id","url","username","insecure","enabled","registryType","createdAt","updatedAt"],"additionalProperties":false},
      "ContainerregistryCredential":{"type":"object","properties":{"enabled":{"type":"boolean"},"token":{"type":"string"},"url":{"type":"string"},"username":{"type":"string"}},"required":["url","username","token","enabled"],"additionalProperties":false},
      "ContainerregistryPullUsage":{"type":"object","properties":{"authMethod":{"type":"string"},"authUsername":{"type":"string"},"checkedAt":{"type":"string","format":"date-time"},"displayName":{"type":"string"},"error":{"type":"string"},"limit":{"type":"integer","format":"int64"},"observedPulls":{"type":"integer","format":"int64"},"provider":{"type":"string"},"registry":{"type":"string"},"registryId":{"type":"string"},"remaining":{"type":"integer","format":"int64"},"repository":{"type":"string"},"source":{"type":"string"},"used":{"type":"integer","format":"int64"},"windowSeconds":{"type":"integer","format":"int64"}},"required":["registryId","provider","registry","displayName","observedPulls","authMethod","checkedAt"],"additionalProperties":false},
      "ContainerregistryPullUsageResponse":{"type":"object","properties":{"registries":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ContainerregistryPullUsage"}}},"required":["registries"],"additionalProperties":false},
      "ContainerregistrySync":{"type":"object","properties":{"awsAccessKeyId":{"type":"string"},"awsRegion":{"type":"string"},"awsSecretAccessKey":{"type":"string"},"createdAt":{"type":"string","format":"date-time"},"description":{"type":"string"},"enabled":{"type":"boolean"},"id":{"type":"string"},"insecure":{"type":"boolean"},"registryType":{"type":"string"},"token":{"type":"string"},"updatedAt":{"type":"string","format":"date-time"},"url":{"type":"string"},"username":{"type":"string"}},"required":["id","url","username","token","insecure","enabled","registryType","createdAt","updatedAt"],"additionalProperties":false},
      "ContainerregistrySyncRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"registries":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ContainerregistrySync"}}},"required":["registries"],"additionalProperties":false},
      "CreateContainerRegistryRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"awsAccessKeyId":{"type":"string"},"awsRegion":{"type":"string"},"awsSecretAccessKey":{"type":"string"},"description":{"type":["string","null"]},"enabled":{"type":["boolean","null"]},"insecure":{"type":["boolean","null"]},"registryType":{"type":"string"},"token":{"type":"string"},"url":{"type":"string"},"username":{"type":"string"}},"required":["url","username","token","description","insecure","enabled","registryType","awsAccessKeyId","awsSecretAccessKey","awsRegion"],"additionalProperties":false},
      "CreateGitRepositoryRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"authType":{"type":"string"},"description":{"type":"string"},"enabled":{"type":"boolean"},"name":{"type":"string"},"sshHostKeyVerification":{"type":"string"},"sshKey":{"type":"string"},"token":{"type":"string"},"url":{"type":"string"},"username":{"type":"string"}},"required":["name","url","authType"],"additionalProperties":false},
      "CredentialSpecConfig":{"type":"object","properties":{"config":{"type":"string"},"file":{"type":"string"},"registry":{"type":"string"}},"additionalProperties":false},
      "DashboardActionItem":{"type":"object","properties":{"count":{"type":"integer","format":"int64"},"kind":{"type":"string"},"severity":{"type":"string"}},"required":["kind","count","severity"],"additionalProperties":false},
      "DashboardActionItems":{"type":"object","properties":{"items":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DashboardActionItem"}}},"required":["items"],"additionalProperties":false},
      "DashboardEnvironmentOverview":{"type":"object","properties":{"actionItems":{"$ref":"#/components/schemas/DashboardActionItems"},"containers":{"$ref":"#/components/schemas/ContainerStatusCounts"},"environment":{"$ref":"#/components/schemas/EnvironmentEnvironment"},"imageUsageCounts":{"$ref":"#/components/schemas/ImageUsageCounts"},"settings":{"$ref":"#/components/schemas/DashboardSnapshotSettings"},"snapshotError":{"type":"string"},"snapshotState":{"type":"string"},"versionInfo":{"$ref":"#/components/schemas/VersionInfo"}},"required":["environment","containers","imageUsageCounts","actionItems","settings","snapshotState"],"additionalProperties":false},
      "DashboardEnvironmentsOverview":{"type":"object","properties":{"environments":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DashboardEnvironmentOverview"}},"summary":{"$ref":"#/components/schemas/DashboardEnvironmentsSummary"}},"required":["summary","environments"],"additionalProperties":false},
      "DashboardEnvironmentsSummary":{"type":"object","properties":{"containers":{"$ref":"#/components/schemas/ContainerStatusCounts"},"disabledEnvironments":{"type":"integer","format":"int64"},"environmentsWithActionItems":{"type":"integer","format":"int64"},"errorEnvironments":{"type":"integer","format":"int64"},"imageUsageCounts":{"$ref":"#/components/schemas/ImageUsageCounts"},"offlineEnvironments":{"type":"integer","format":"int64"},"onlineEnvironments":{"type":"integer","format":"int64"},"pendingEnvironments":{"type":"integer","format":"int64"},"standbyEnvironments":{"type":"integer","format":"int64"},"totalEnvironments":{"type":"integer","format":"int64"}},"required":["totalEnvironments","onlineEnvironments","standbyEnvironments","offlineEnvironments","pendingEnvironments","errorEnvironments","disabledEnvironments","containers","imageUsageCounts","environmentsWithActionItems"],"additionalProperties":false},
      "DashboardSnapshot":{"type":"object","properties":{"actionItems":{"$ref":"#/components/schemas/DashboardActionItems"},"containers":{"$ref":"#/components/schemas/DashboardSnapshotContainers"},"imageUsageCounts":{"$ref":"#/components/schemas/ImageUsageCounts"},"images":{"$ref":"#/components/schemas/DashboardSnapshotImages"},"settings":{"$ref":"#/components/schemas/DashboardSnapshotSettings"}},"required":["containers","images","imageUsageCounts","actionItems","settings"],"additionalProperties":false},
      "DashboardSnapshotContainers":{"type":"object","properties":{"counts":{"$ref":"#/components/schemas/ContainerStatusCounts"},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ContainerSummary"}},"pagination":{"$ref":"#/components/schemas/BasePaginationResponse"}},"required":["data","counts","pagination"],"additionalProperties":false},
      "DashboardSnapshotImages":{"type":"object","properties":{"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ImageSummary"}},"pagination":{"$ref":"#/components/schemas/BasePaginationResponse"}},"required":["data","pagination"],"additionalProperties":false},
      "DashboardSnapshotSettings":{"type":"object","additionalProperties":false},
      "DeployConfig":{"type":"object","properties":{"endpoint_mode":{"type":"string"},"labels":{"type":"object","additionalProperties":{"type":"string"}},"mode":{"type":"string"},"placement":{"$ref":"#/components/schemas/DockerTypesPlacement"},"replicas":{"type":"integer","format":"int64"},"resources":{"$ref":"#/components/schemas/DockerTypesResources"},"restart_policy":{"$ref":"#/components/schemas/RestartPolicy"},"rollback_config":{"$ref":"#/components/schemas/UpdateConfig"},"update_config":{"$ref":"#/components/schemas/UpdateConfig"}},"additionalProperties":false},
      "DeploymentSnippet":{"type":"object","properties":{"dockerCompose":{"type":"string"},"dockerRun":{"type":"string"},"mtls":{"$ref":"#/components/schemas/DeploymentSnippetMTLS"}},"required":["dockerRun","dockerCompose"],"additionalProperties":false},
      "DeploymentSnippetFile":{"type":"object","properties":{"containerPath":{"type":"string"},"content":{"type":"string"},"downloadUrl":{"type":"string"},"name":{"type":"string"},"permissions":{"type":"string"},"sensitive":{"type":"boolean"}},"required":["name","containerPath","permissions"],"additionalProperties":false},
      "DeploymentSnippetMTLS":{"type":"object","properties":{"dockerCompose":{"type":"string"},"dockerRun":{"type":"string"},"files":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DeploymentSnippetFile"}},"hostDirHint":{"type":"string"}},"required":["dockerRun","dockerCompose","files","hostDirHint"],"additionalProperties":false},
      "DetailSummaryConfigStruct":{"type":"object","properties":{"argsEscaped":{"type":"boolean"},"cmd":{"type":["array","null"],"items":{"type":"string"}},"env":{"type":["array","null"],"items":{"type":"string"}},"exposedPorts":{"type":"object","additionalProperties":{"$ref":"#/components/schemas/Value"}},"volumes":{"type":"object","additionalProperties":{"$ref":"#/components/schemas/Value"}},"workingDir":{"type":"string"}},"additionalProperties":false},
      "DetailSummaryDescriptorStruct":{"type":"object","properties":{"digest":{"type":"string"},"mediaType":{"type":"string"},"size":{"type":"integer","format":"int64"}},"required":["mediaType","digest","size"],"additionalProperties":false},
      "DetailSummaryGraphDriverStruct":{"type":"object","properties":{"data":{},"name":{"type":"string"}},"required":["data","name"],"additionalProperties":false},
      "DetailSummaryMetadataStruct":{"type":"object","properties":{"lastTagTime":{"type":"string"}},"required":["lastTagTime"],"additionalProperties":false},
      "DetailSummaryRootFsStruct":{"type":"object","properties":{"layers":{"type":["array","null"],"items":{"type":"string"}},"type":{"type":"string"}},"required":["type","layers"],"additionalProperties":false},
      "DevelopConfig":{"type":"object","properties":{"watch":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesTrigger"}}},"additionalProperties":false},
      "DiscreteGenericResource":{"type":"object","properties":{"kind":{"type":"string"},"value":{"type":"integer","format":"int64"}},"required":["kind","value"],"additionalProperties":false},
      "DockerMountBindOptions":{"type":"object","properties":{"CreateMountpoint":{"type":"boolean"},"NonRecursive":{"type":"boolean"},"Propagation":{"type":"string"},"ReadOnlyForceRecursive":{"type":"boolean"},"ReadOnlyNonRecursive":{"type":"boolean"}},"additionalProperties":false},
      "DockerMountClusterOptions":{"type":"object","additionalProperties":false},
      "DockerMountDriver":{"type":"object","properties":{"Name":{"type":"string"},"Options":{"type":"object","additionalProperties":{"type":"string"}}},"additionalProperties":false},
      "DockerMountImageOptions":{"type":"object","properties":{"Subpath":{"type":"string"}},"additionalProperties":false},
      "DockerMountMount":{"type":"object","properties":{"BindOptions":{"$ref":"#/components/schemas/DockerMountBindOptions"},"ClusterOptions":{"$ref":"#/components/schemas/DockerMountClusterOptions"},"Consistency":{"type":"string"},"ImageOptions":{"$ref":"#/components/schemas/DockerMountImageOptions"},"ReadOnly":{"type":"boolean"},"Source":{"type":"string"},"Target":{"type":"string"},"TmpfsOptions":{"$ref":"#/components/schemas/DockerMountTmpfsOptions"},"Type":{"type":"string"},"VolumeOptions":{"$ref":"#/components/schemas/DockerMountVolumeOptions"}},"additionalProperties":false},
      "DockerMountTmpfsOptions":{"type":"object","properties":{"Mode":{"type":"integer","format":"int32","minimum":0},"Options":{"type":["array","null"],"items":{"type":["array","null"],"items":{"type":"string"}}},"SizeBytes":{"type":"integer","format":"int64"}},"additionalProperties":false},
      "DockerMountVolumeOptions":{"type":"object","properties":{"DriverConfig":{"$ref":"#/components/schemas/DockerMountDriver"},"Labels":{"type":"object","additionalProperties":{"type":"string"}},"NoCopy":{"type":"boolean"},"Subpath":{"type":"string"}},"additionalProperties":false},
      "DockerNetworkConfigReference":{"type":"object","properties":{"Network":{"type":"string"}},"required":["Network"],"additionalProperties":false},
      "DockerNetworkEndpointResource":{"type":"object","properties":{"EndpointID":{"type":"string"},"IPv4Address":{"type":"string"},"IPv6Address":{"type":"string"},"MacAddress":{"type":"string"},"Name":{"type":"string"}},"required":["Name","EndpointID","MacAddress","IPv4Address","IPv6Address"],"additionalProperties":false},
      "DockerNetworkPeerInfo":{"type":"object","properties":{"IP":{"type":"string","format":"ip"},"Name":{"type":"string"}},"required":["Name","IP"],"additionalProperties":false},
      "DockerNetworkServiceInfo":{"type":"object","properties":{"LocalLBIndex":{"type":"integer","format":"int64"},"Ports":{"type":["array","null"],"items":{"type":"string"}},"Tasks":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerNetworkTask"}},"VIP":{"type":"string","format":"ip"}},"required":["VIP","Ports","LocalLBIndex","Tasks"],"additionalProperties":false},
      "DockerNetworkTask":{"type":"object","properties":{"EndpointID":{"type":"string"},"EndpointIP":{"type":"string","format":"ip"},"Info":{"type":"object","additionalProperties":{"type":"string"}},"Name":{"type":"string"}},"required":["Name","EndpointID","EndpointIP","Info"],"additionalProperties":false},
      "DockerRegistryIndexInfo":{"type":"object","properties":{"Mirrors":{"type":["array","null"],"items":{"type":"string"}},"Name":{"type":"string"},"Official":{"type":"boolean"},"Secure":{"type":"boolean"}},"required":["Name","Mirrors","Secure","Official"],"additionalProperties":false},
      "DockerRegistryServiceConfig":{"type":"object","properties":{"IndexConfigs":{"type":"object","additionalProperties":{"$ref":"#/components/schemas/DockerRegistryIndexInfo"}},"InsecureRegistryCIDRs":{"type":["array","null"],"items":{"type":"string"}},"Mirrors":{"type":["array","null"],"items":{"type":"string"}}},"required":["InsecureRegistryCIDRs","IndexConfigs","Mirrors"],"additionalProperties":false},
      "DockerSwarmAppArmorOpts":{"type":"object","properties":{"Mode":{"type":"string"}},"additionalProperties":false},
      "DockerSwarmCAConfig":{"type":"object","properties":{"ExternalCAs":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerSwarmExternalCA"}},"ForceRotate":{"type":"integer","format":"int64","minimum":0},"NodeCertExpiry":{"type":"integer","format":"int64"},"SigningCACert":{"type":"string"},"SigningCAKey":{"type":"string"}},"additionalProperties":false},
      "DockerSwarmClusterInfo":{"type":"object","properties":{"CreatedAt":{"type":"string","format":"date-time"},"DataPathPort":{"type":"integer","format":"int32","minimum":0},"DefaultAddrPool":{"type":["array","null"],"items":{"type":"string"}},"ID":{"type":"string"},"RootRotationInProgress":{"type":"boolean"},"Spec":{"$ref":"#/components/schemas/DockerSwarmSpec"},"SubnetSize":{"type":"integer","format":"int32","minimum":0},"TLSInfo":{"$ref":"#/components/schemas/DockerSwarmTLSInfo"},"UpdatedAt":{"type":"string","format":"date-time"},"Version":{"$ref":"#/components/schemas/DockerSwarmVersion"}},"required":["ID","Spec","TLSInfo","RootRotationInProgress","DefaultAddrPool","SubnetSize","DataPathPort"],"additionalProperties":false},
      "DockerSwarmConfigReference":{"type":"object","properties":{"ConfigID":{"type":"string"},"ConfigName":{"type":"string"},"File":{"$ref":"#/components/schemas/DockerSwarmConfigReferenceFileTarget"},"Runtime":{"$ref":"#/components/schemas/DockerSwarmConfigReferenceRuntimeTarget"}},"required":["ConfigID","ConfigName"],"additionalProperties":false},
      "DockerSwarmConfigReferenceFileTarget":{"type":"object","properties":{"GID":{"type":"string"},"Mode":{"type":"integer","format":"int32","minimum":0},"Name":{"type":"string"},"UID":{"type":"string"}},"required":["Name","UID","GID","Mode"],"additionalProperties":false},
      "DockerSwarmConfigReferenceRuntimeTarget":{"type":"object","additionalProperties":false},
      "DockerSwarmConfigSpec":{"type":"object","properties":{"Data":{"type":"string"},"Labels":{"type":"object","additionalProperties":{"type":"string"}},"Name":{"type":"string"},"Templating":{"$ref":"#/components/schemas/DockerSwarmDriver"}},"required":["Labels"],"additionalProperties":false},
      "DockerSwarmContainerSpec":{"type":"object","properties":{"Args":{"type":["array","null"],"items":{"type":"string"}},"CapabilityAdd":{"type":["array","null"],"items":{"type":"string"}},"CapabilityDrop":{"type":["array","null"],"items":{"type":"string"}},"Command":{"type":["array","null"],"items":{"type":"string"}},"Configs":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerSwarmConfigReference"}},"DNSConfig":{"$ref":"#/components/schemas/DockerSwarmDNSConfig"},"Dir":{"type":"string"},"Env":{"type":["array","null"],"items":{"type":"string"}},"Groups":{"type":["array","null"],"items":{"type":"string"}},"Healthcheck":{"$ref":"#/components/schemas/HealthcheckConfig"},"Hostname":{"type":"string"},"Hosts":{"type":["array","null"],"items":{"type":"string"}},"Image":{"type":"string"},"Init":{"type":"boolean"},"Isolation":{"type":"string"},"Labels":{"type":"object","additionalProperties":{"type":"string"}},"Mounts":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerMountMount"}},"OomScoreAdj":{"type":"integer","format":"int64"},"OpenStdin":{"type":"boolean"},"Privileges":{"$ref":"#/components/schemas/DockerSwarmPrivileges"},"ReadOnly":{"type":"boolean"},"Secrets":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerSwarmSecretReference"}},"StopGracePeriod":{"type":"integer","format":"int64"},"StopSignal":{"type":"string"},"Sysctls":{"type":"object","additionalProperties":{"type":"string"}},"TTY":{"type":"boolean"},"Ulimits":{"type":["array","null"],"items":{"$ref":"#/components/schemas/Ulimit"}},"User":{"type":"string"}},"additionalProperties":false},
      "DockerSwarmCredentialSpec":{"type":"object","properties":{"Config":{"type":"string"},"File":{"type":"string"},"Registry":{"type":"string"}},"required":["Config","File","Registry"],"additionalProperties":false},
      "DockerSwarmDNSConfig":{"type":"object","properties":{"Nameservers":{"type":["array","null"],"items":{"type":"string","format":"ip"}},"Options":{"type":["array","null"],"items":{"type":"string"}},"Search":{"type":["array","null"],"items":{"type":"string"}}},"additionalProperties":false},
      "DockerSwarmDiscreteGenericResource":{"type":"object","properties":{"Kind":{"type":"string"},"Value":{"type":"integer","format":"int64"}},"additionalProperties":false},
      "DockerSwarmDispatcherConfig":{"type":"object","properties":{"HeartbeatPeriod":{"type":"integer","format":"int64"}},"additionalProperties":false},
      "DockerSwarmDriver":{"type":"object","properties":{"Name":{"type":"string"},"Options":{"type":"object","additionalProperties":{"type":"string"}}},"additionalProperties":false},
      "DockerSwarmEncryptionConfig":{"type":"object","properties":{"AutoLockManagers":{"type":"boolean"}},"required":["AutoLockManagers"],"additionalProperties":false},
      "DockerSwarmEndpoint":{"type":"object","properties":{"Ports":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerSwarmPortConfig"}},"Spec":{"$ref":"#/components/schemas/DockerSwarmEndpointSpec"},"VirtualIPs":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerSwarmEndpointVirtualIP"}}},"additionalProperties":false},
      "DockerSwarmEndpointSpec":{"type":"object","properties":{"Mode":{"type":"string"},"Ports":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerSwarmPortConfig"}}},"additionalProperties":false},
      "DockerSwarmEndpointVirtualIP":{"type":"object","properties":{"Addr":{"type":"string"},"NetworkID":{"type":"string"}},"additionalProperties":false},
      "DockerSwarmExternalCA":{"type":"object","properties":{"CACert":{"type":"string"},"Options":{"type":"object","additionalProperties":{"type":"string"}},"Protocol":{"type":"string"},"URL":{"type":"string"}},"required":["Protocol","URL","CACert"],"additionalProperties":false},
      "DockerSwarmGenericResource":{"type":"object","properties":{"DiscreteResourceSpec":{"$ref":"#/components/schemas/DockerSwarmDiscreteGenericResource"},"NamedResourceSpec":{"$ref":"#/components/schemas/DockerSwarmNamedGenericResource"}},"additionalProperties":false},
      "DockerSwarmGlobalJob":{"type":"object","additionalProperties":false},
      "DockerSwarmGlobalService":{"type":"object","additionalProperties":false},
      "DockerSwarmInfo":{"type":"object","properties":{"Cluster":{"$ref":"#/components/schemas/DockerSwarmClusterInfo"},"ControlAvailable":{"type":"boolean"},"Error":{"type":"string"},"LocalNodeState":{"type":"string"},"Managers":{"type":"integer","format":"int64"},"NodeAddr":{"type":"string"},"NodeID":{"type":"string"},"Nodes":{"type":"integer","format":"int64"},"RemoteManagers":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerSwarmPeer"}},"Warnings":{"type":["array","null"],"items":{"type":"string"}}},"required":["NodeID","NodeAddr","LocalNodeState","ControlAvailable","Error","RemoteManagers"],"additionalProperties":false},
      "DockerSwarmLimit":{"type":"object","properties":{"MemoryBytes":{"type":"integer","format":"int64"},"NanoCPUs":{"type":"integer","format":"int64"},"Pids":{"type":"integer","format":"int64"}},"additionalProperties":false},
      "DockerSwarmNamedGenericResource":{"type":"object","properties":{"Kind":{"type":"string"},"Value":{"type":"string"}},"additionalProperties":false},
      "DockerSwarmNetworkAttachmentConfig":{"type":"object","properties":{"Aliases":{"type":["array","null"],"items":{"type":"string"}},"DriverOpts":{"type":"object","additionalProperties":{"type":"string"}},"Target":{"type":"string"}},"additionalProperties":false},
      "DockerSwarmNetworkAttachmentSpec":{"type":"object","properties":{"ContainerID":{"type":"string"}},"required":["ContainerID"],"additionalProperties":false},
      "DockerSwarmOrchestrationConfig":{"type":"object","properties":{"TaskHistoryRetentionLimit":{"type":"integer","format":"int64"}},"additionalProperties":false},
      "DockerSwarmPeer":{"type":"object","properties":{"Addr":{"type":"string"},"NodeID":{"type":"string"}},"required":["NodeID","Addr"],"additionalProperties":false},
      "DockerSwarmPlacement":{"type":"object","properties":{"Constraints":{"type":["array","null"],"items":{"type":"string"}},"MaxReplicas":{"type":"integer","format":"int64","minimum":0},"Platforms":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerSwarmPlatform"}},"Preferences":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerSwarmPlacementPreference"}}},"additionalProperties":false},
      "DockerSwarmPlacementPreference":{"type":"object","properties":{"Spread":{"$ref":"#/components/schemas/DockerSwarmSpreadOver"}},"required":["Spread"],"additionalProperties":false},
      "DockerSwarmPlatform":{"type":"object","properties":{"Architecture":{"type":"string"},"OS":{"type":"string"}},"additionalProperties":false},
      "DockerSwarmPortConfig":{"type":"object","properties":{"Name":{"type":"string"},"Protocol":{"type":"string"},"PublishMode":{"type":"string"},"PublishedPort":{"type":"integer","format":"int32","minimum":0},"TargetPort":{"type":"integer","format":"int32","minimum":0}},"additionalProperties":false},
      "DockerSwarmPrivileges":{"type":"object","properties":{"AppArmor":{"$ref":"#/components/schemas/DockerSwarmAppArmorOpts"},"CredentialSpec":{"$ref":"#/components/schemas/DockerSwarmCredentialSpec"},"NoNewPrivileges":{"type":"boolean"},"SELinuxContext":{"$ref":"#/components/schemas/DockerSwarmSELinuxContext"},"Seccomp":{"$ref":"#/components/schemas/DockerSwarmSeccompOpts"}},"required":["CredentialSpec","SELinuxContext","NoNewPrivileges"],"additionalProperties":false},
      "DockerSwarmRaftConfig":{"type":"object","properties":{"ElectionTick":{"type":"integer","format":"int64"},"HeartbeatTick":{"type":"integer","format":"int64"},"KeepOldSnapshots":{"type":"integer","format":"int64","minimum":0},"LogEntriesForSlowFollowers":{"type":"integer","format":"int64","minimum":0},"SnapshotInterval":{"type":"integer","format":"int64","minimum":0}},"required":["ElectionTick","HeartbeatTick"],"additionalProperties":false},
      "DockerSwarmReplicatedJob":{"type":"object","properties":{"MaxConcurrent":{"type":"integer","format":"int64","minimum":0},"TotalCompletions":{"type":"integer","format":"int64","minimum":0}},"additionalProperties":false},
      "DockerSwarmReplicatedService":{"type":"object","properties":{"Replicas":{"type":"integer","format":"int64","minimum":0}},"additionalProperties":false},
      "DockerSwarmResourceRequirements":{"type":"object","properties":{"Limits":{"$ref":"#/components/schemas/DockerSwarmLimit"},"MemorySwappiness":{"type":["integer","null"],"format":"int64"},"Reservations":{"$ref":"#/components/schemas/DockerSwarmResources"},"SwapBytes":{"type":["integer","null"],"format":"int64"}},"additionalProperties":false},
      "DockerSwarmResources":{"type":"object","properties":{"GenericResources":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerSwarmGenericResource"}},"MemoryBytes":{"type":"integer","format":"int64"},"NanoCPUs":{"type":"integer","format":"int64"}},"additionalProperties":false},
      "DockerSwarmRestartPolicy":{"type":"object","properties":{"Condition":{"type":"string"},"Delay":{"type":"integer","format":"int64"},"MaxAttempts":{"type":"integer","format":"int64","minimum":0},"Window":{"type":"integer","format":"int64"}},"additionalProperties":false},
      "DockerSwarmRuntimePrivilege":{"type":"object","properties":{"description":{"type":"string"},"name":{"type":"string"},"value":{"type":["array","null"],"items":{"type":"string"}}},"additionalProperties":false},
      "DockerSwarmRuntimeSpec":{"type":"object","properties":{"disabled":{"type":"boolean"},"env":{"type":["array","null"],"items":{"type":"string"}},"name":{"type":"string"},"privileges":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerSwarmRuntimePrivilege"}},"remote":{"type":"string"}},"additionalProperties":false},
      "DockerSwarmSELinuxContext":{"type":"object","properties":{"Disable":{"type":"boolean"},"Level":{"type":"string"},"Role":{"type":"string"},"Type":{"type":"string"},"User":{"type":"string"}},"required":["Disable","User","Role","Type","Level"],"additionalProperties":false},
      "DockerSwarmSeccompOpts":{"type":"object","properties":{"Mode":{"type":"string"},"Profile":{"type":"string"}},"additionalProperties":false},
      "DockerSwarmSecretReference":{"type":"object","properties":{"File":{"$ref":"#/components/schemas/DockerSwarmSecretReferenceFileTarget"},"SecretID":{"type":"string"},"SecretName":{"type":"string"}},"required":["File","SecretID","SecretName"],"additionalProperties":false},
      "DockerSwarmSecretReferenceFileTarget":{"type":"object","properties":{"GID":{"type":"string"},"Mode":{"type":"integer","format":"int32","minimum":0},"Name":{"type":"string"},"UID":{"type":"string"}},"required":["Name","UID","GID","Mode"],"additionalProperties":false},
      "DockerSwarmSecretSpec":{"type":"object","properties":{"Data":{"type":"string"},"Driver":{"$ref":"#/components/schemas/DockerSwarmDriver"},"Labels":{"type":"object","additionalProperties":{"type":"string"}},"Name":{"type":"string"},"Templating":{"$ref":"#/components/schemas/DockerSwarmDriver"}},"required":["Labels"],"additionalProperties":false},
      "DockerSwarmServiceMode":{"type":"object","properties":{"Global":{"$ref":"#/components/schemas/DockerSwarmGlobalService"},"GlobalJob":{"$ref":"#/components/schemas/DockerSwarmGlobalJob"},"Replicated":{"$ref":"#/components/schemas/DockerSwarmReplicatedService"},"ReplicatedJob":{"$ref":"#/components/schemas/DockerSwarmReplicatedJob"}},"additionalProperties":false},
      "DockerSwarmServiceSpec":{"type":"object","properties":{"EndpointSpec":{"$ref":"#/components/schemas/DockerSwarmEndpointSpec"},"Labels":{"type":"object","additionalProperties":{"type":"string"}},"Mode":{"$ref":"#/components/schemas/DockerSwarmServiceMode"},"Name":{"type":"string"},"RollbackConfig":{"$ref":"#/components/schemas/DockerSwarmUpdateConfig"},"TaskTemplate":{"$ref":"#/components/schemas/DockerSwarmTaskSpec"},"UpdateConfig":{"$ref":"#/components/schemas/DockerSwarmUpdateConfig"}},"required":["Labels"],"additionalProperties":false},
      "DockerSwarmSpec":{"type":"object","properties":{"CAConfig":{"$ref":"#/components/schemas/DockerSwarmCAConfig"},"Dispatcher":{"$ref":"#/components/schemas/DockerSwarmDispatcherConfig"},"EncryptionConfig":{"$ref":"#/components/schemas/DockerSwarmEncryptionConfig"},"Labels":{"type":"object","additionalProperties":{"type":"string"}},"Name":{"type":"string"},"Orchestration":{"$ref":"#/components/schemas/DockerSwarmOrchestrationConfig"},"Raft":{"$ref":"#/components/schemas/DockerSwarmRaftConfig"},"TaskDefaults":{"$ref":"#/components/schemas/DockerSwarmTaskDefaults"}},"required":["Labels"],"additionalProperties":false},
      "DockerSwarmSpreadOver":{"type":"object","properties":{"SpreadDescriptor":{"type":"string"}},"required":["SpreadDescriptor"],"additionalProperties":false},
      "DockerSwarmTLSInfo":{"type":"object","properties":{"CertIssuerPublicKey":{"type":"string"},"CertIssuerSubject":{"type":"string"},"TrustRoot":{"type":"string"}},"additionalProperties":false},
      "DockerSwarmTaskDefaults":{"type":"object","properties":{"LogDriver":{"$ref":"#/components/schemas/DockerSwarmDriver"}},"additionalProperties":false},
      "DockerSwarmTaskSpec":{"type":"object","properties":{"ContainerSpec":{"$ref":"#/components/schemas/DockerSwarmContainerSpec"},"ForceUpdate":{"type":"integer","format":"int64","minimum":0},"LogDriver":{"$ref":"#/components/schemas/DockerSwarmDriver"},"NetworkAttachmentSpec":{"$ref":"#/components/schemas/DockerSwarmNetworkAttachmentSpec"},"Networks":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerSwarmNetworkAttachmentConfig"}},"Placement":{"$ref":"#/components/schemas/DockerSwarmPlacement"},"PluginSpec":{"$ref":"#/components/schemas/DockerSwarmRuntimeSpec"},"Resources":{"$ref":"#/components/schemas/DockerSwarmResourceRequirements"},"RestartPolicy":{"$ref":"#/components/schemas/DockerSwarmRestartPolicy"},"Runtime":{"type":"string"}},"required":["ForceUpdate"],"additionalProperties":false},
      "DockerSwarmUpdateConfig":{"type":"object","properties":{"Delay":{"type":"integer","format":"int64"},"FailureAction":{"type":"string"},"MaxFailureRatio":{"type":"number","format":"float"},"Monitor":{"type":"integer","format":"int64"},"Order":{"type":"string"},"Parallelism":{"type":"integer","format":"int64","minimum":0}},"required":["Parallelism","MaxFailureRatio","Order"],"additionalProperties":false},
      "DockerSwarmUpdateStatus":{"type":"object","properties":{"CompletedAt":{"type":"string","format":"date-time"},"Message":{"type":"string"},"StartedAt":{"type":"string","format":"date-time"},"State":{"type":"string"}},"additionalProperties":false},
      "DockerSwarmVersion":{"type":"object","properties":{"Index":{"type":"integer","format":"int64","minimum":0}},"additionalProperties":false},
      "DockerSystemCommit":{"type":"object","properties":{"ID":{"type":"string"}},"required":["ID"],"additionalProperties":false},
      "DockerSystemContainerdInfo":{"type":"object","properties":{"Address":{"type":"string"},"Namespaces":{"$ref":"#/components/schemas/DockerSystemContainerdNamespaces"}},"required":["Namespaces"],"additionalProperties":false},
      "DockerSystemContainerdNamespaces":{"type":"object","properties":{"Containers":{"type":"string"},"Plugins":{"type":"string"}},"required":["Containers","Plugins"],"additionalProperties":false},
      "DockerSystemDeviceInfo":{"type":"object","properties":{"ID":{"type":"string"},"Source":{"type":"string"}},"required":["Source","ID"],"additionalProperties":false},
      "DockerSystemFirewallInfo":{"type":"object","properties":{"Driver":{"type":"string"},"Info":{"type":["array","null"],"items":{"type":["array","null"],"minItems":2,"maxItems":2,"items":{"type":"string"}}}},"required":["Driver"],"additionalProperties":false},
      "DockerSystemNRIInfo":{"type":"object","properties":{"Info":{"type":["array","null"],"items":{"type":["array","null"],"minItems":2,"maxItems":2,"items":{"type":"string"}}}},"additionalProperties":false},
      "DockerSystemNetworkAddressPool":{"type":"object","properties":{"Base":{"type":"string"},"Size":{"type":"integer","format":"int64"}},"required":["Base","Size"],"additionalProperties":false},
      "DockerSystemPluginsInfo":{"type":"object","properties":{"Authorization":{"type":["array","null"],"items":{"type":"string"}},"Log":{"type":["array","null"],"items":{"type":"string"}},"Network":{"type":["array","null"],"items":{"type":"string"}},"Volume":{"type":["array","null"],"items":{"type":"string"}}},"required":["Volume","Network","Authorization","Log"],"additionalProperties":false},
      "DockerSystemRuntimeWithStatus":{"type":"object","properties":{"options":{"type":"object","additionalProperties":{}},"path":{"type":"string"},"runtimeArgs":{"type":["array","null"],"items":{"type":"string"}},"runtimeType":{"type":"string"},"status":{"type":"object","additionalProperties":{"type":"string"}}},"additionalProperties":false},
      "DockerTypesDeviceMapping":{"type":"object","properties":{"permissions":{"type":"string"},"source":{"type":"string"},"target":{"type":"string"}},"additionalProperties":false},
      "DockerTypesDeviceRequest":{"type":"object","properties":{"capabilities":{"type":["array","null"],"items":{"type":"string"}},"count":{"type":"integer","format":"int64"},"device_ids":{"type":["array","null"],"items":{"type":"string"}},"driver":{"type":"string"},"options":{"type":"object","additionalProperties":{"type":"string"}}},"additionalProperties":false},
      "DockerTypesEnvFile":{"type":"object","properties":{"format":{"type":"string"},"path":{"type":"string"},"required":{"type":"boolean"}},"additionalProperties":false},
      "DockerTypesGenericResource":{"type":"object","properties":{"discrete_resource_spec":{"$ref":"#/components/schemas/DiscreteGenericResource"}},"additionalProperties":false},
      "DockerTypesPlacement":{"type":"object","properties":{"constraints":{"type":["array","null"],"items":{"type":"string"}},"max_replicas_per_node":{"type":"integer","format":"int64","minimum":0},"preferences":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesPlacementPreferences"}}},"additionalProperties":false},
      "DockerTypesPlacementPreferences":{"type":"object","properties":{"spread":{"type":"string"}},"additionalProperties":false},
      "DockerTypesResources":{"type":"object","properties":{"limits":{"$ref":"#/components/schemas/Resource"},"reservations":{"$ref":"#/components/schemas/Resource"}},"additionalProperties":false},
      "DockerTypesSSHKey":{"type":"object","properties":{"id":{"type":"string"},"path":{"type":"string"}},"additionalProperties":false},
      "DockerTypesServiceConfig":{"type":"object","properties":{"annotations":{"type":"object","additionalProperties":{"type":"string"}},"attach":{"type":"boolean"},"blkio_config":{"$ref":"#/components/schemas/BlkioConfig"},"build":{"$ref":"#/components/schemas/BuildConfig"},"cap_add":{"type":["array","null"],"items":{"type":"string"}},"cap_drop":{"type":["array","null"],"items":{"type":"string"}},"cgroup":{"type":"string"},"cgroup_parent":{"type":"string"},"command":{"type":["array","null"],"items":{"type":"string"}},"configs":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesServiceConfigObjConfig"}},"container_name":{"type":"string"},"cpu_count":{"type":"integer","format":"int64"},"cpu_percent":{"type":"number","format":"float"},"cpu_period":{"type":"integer","format":"int64"},"cpu_quota":{"type":"integer","format":"int64"},"cpu_rt_period":{"type":"integer","format":"int64"},"cpu_rt_runtime":{"type":"integer","format":"int64"},"cpu_shares":{"type":"integer","format":"int64"},"cpus":{"type":"number","format":"float"},"cpuset":{"type":"string"},"credential_spec":{"$ref":"#/components/schemas/CredentialSpecConfig"},"depends_on":{"type":"object","additionalProperties":{"$ref":"#/components/schemas/DockerTypesServiceDependency"}},"deploy":{"$ref":"#/components/schemas/DeployConfig"},"develop":{"$ref":"#/components/schemas/DevelopConfig"},"device_cgroup_rules":{"type":["array","null"],"items":{"type":"string"}},"devices":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesDeviceMapping"}},"dns":{"type":["array","null"],"items":{"type":"string"}},"dns_opt":{"type":["array","null"],"items":{"type":"string"}},"dns_search":{"type":["array","null"],"items":{"type":"string"}},"dockerfile":{"type":"string"},"domainname":{"type":"string"},"entrypoint":{"type":["array","null"],"items":{"type":"string"}},"env_file":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesEnvFile"}},"environment":{"type":"object","additionalProperties":{"type":["string","null"]}},"expose":{"type":["array","null"],"items":{"type":"string"}},"extends":{"$ref":"#/components/schemas/ExtendsConfig"},"external_links":{"type":["array","null"],"items":{"type":"string"}},"extra_hosts":{"type":"object","additionalProperties":{"type":["array","null"],"items":{"type":"string"}}},"gpus":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesDeviceRequest"}},"group_add":{"type":["array","null"],"items":{"type":"string"}},"healthcheck":{"$ref":"#/components/schemas/HealthCheckConfig"},"hostname":{"type":"string"},"image":{"type":"string"},"init":{"type":"boolean"},"ipc":{"type":"string"},"isolation":{"type":"string"},"label_file":{"type":["array","null"],"items":{"type":"string"}},"labels":{"type":"object","additionalProperties":{"type":"string"}},"links":{"type":["array","null"],"items":{"type":"string"}},"log_driver":{"type":"string"},"log_opt":{"type":"object","additionalProperties":{"type":"string"}},"logging":{"$ref":"#/components/schemas/LoggingConfig"},"mac_address":{"type":"string"},"mem_limit":{"type":"integer","format":"int64"},"mem_reservation":{"type":"integer","format":"int64"},"mem_swappiness":{"type":"integer","format":"int64"},"memswap_limit":{"type":"integer","format":"int64"},"models":{"type":"object","additionalProperties":{"$ref":"#/components/schemas/ServiceModelConfig"}},"net":{"type":"string"},"network_mode":{"type":"string"},"networks":{"type":"object","additionalProperties":{"$ref":"#/components/schemas/ServiceNetworkConfig"}},"oom_kill_disable":{"type":"boolean"},"oom_score_adj":{"type":"integer","format":"int64"},"pid":{"type":"string"},"pids_limit":{"type":"integer","format":"int64"},"platform":{"type":"string"},"ports":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesServicePortConfig"}},"post_start":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesServiceHook"}},"pre_stop":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesServiceHook"}},"privileged":{"type":"boolean"},"profiles":{"type":["array","null"],"items":{"type":"string"}},"provider":{"$ref":"#/components/schemas/ServiceProviderConfig"},"pull_policy":{"type":"string"},"read_only":{"type":"boolean"},"restart":{"type":"string"},"runtime":{"type":"string"},"scale":{"type":"integer","format":"int64"},"secrets":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesServiceSecretConfig"}},"security_opt":{"type":["array","null"],"items":{"type":"string"}},"shm_size":{"type":"integer","format":"int64"},"stdin_open":{"type":"boolean"},"stop_grace_period":{"type":"integer","format":"int64"},"stop_signal":{"type":"string"},"storage_opt":{"type":"object","additionalProperties":{"type":"string"}},"sysctls":{"type":"object","additionalProperties":{"type":"string"}},"tmpfs":{"type":["array","null"],"items":{"type":"string"}},"tty":{"type":"boolean"},"ulimits":{"type":"object","additionalProperties":{"$ref":"#/components/schemas/UlimitsConfig"}},"use_api_socket":{"type":"boolean"},"user":{"type":"string"},"userns_mode":{"type":"string"},"uts":{"type":"string"},"volume_driver":{"type":"string"},"volumes":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesServiceVolumeConfig"}},"volumes_from":{"type":["array","null"],"items":{"type":"string"}},"working_dir":{"type":"string"}},"required":["command","entrypoint"],"additionalProperties":false},
      "DockerTypesServiceConfigObjConfig":{"type":"object","properties":{"gid":{"type":"string"},"mode":{"type":"integer","format":"int64"},"source":{"type":"string"},"target":{"type":"string"},"uid":{"type":"string"}},"additionalProperties":false},
      "DockerTypesServiceDependency":{"type":"object","properties":{"condition":{"type":"string"},"required":{"type":"boolean"},"restart":{"type":"boolean"}},"required":["required"],"additionalProperties":false},
      "DockerTypesServiceHook":{"type":"object","properties":{"command":{"type":["array","null"],"items":{"type":"string"}},"environment":{"type":"object","additionalProperties":{"type":["string","null"]}},"privileged":{"type":"boolean"},"user":{"type":"string"},"working_dir":{"type":"string"}},"required":["command"],"additionalProperties":false},
      "DockerTypesServicePortConfig":{"type":"object","properties":{"app_protocol":{"type":"string"},"host_ip":{"type":"string"},"mode":{"type":"string"},"name":{"type":"string"},"protocol":{"type":"string"},"published":{"type":"string"},"target":{"type":"integer","format":"int32","minimum":0}},"additionalProperties":false},
      "DockerTypesServiceSecretConfig":{"type":"object","properties":{"gid":{"type":"string"},"mode":{"type":"integer","format":"int64"},"source":{"type":"string"},"target":{"type":"string"},"uid":{"type":"string"}},"additionalProperties":false},
      "DockerTypesServiceVolumeConfig":{"type":"object","properties":{"bind":{"$ref":"#/components/schemas/ServiceVolumeBind"},"consistency":{"type":"string"},"image":{"$ref":"#/components/schemas/ServiceVolumeImage"},"read_only":{"type":"boolean"},"source":{"type":"string"},"target":{"type":"string"},"tmpfs":{"$ref":"#/components/schemas/ServiceVolumeTmpfs"},"type":{"type":"string"},"volume":{"$ref":"#/components/schemas/ServiceVolumeVolume"}},"additionalProperties":false},
      "DockerTypesThrottleDevice":{"type":"object","properties":{"Path":{"type":"string"},"Rate":{"type":"integer","format":"int64"}},"required":["Path","Rate"],"additionalProperties":false},
      "DockerTypesTrigger":{"type":"object","properties":{"action":{"type":"string"},"exec":{"$ref":"#/components/schemas/DockerTypesServiceHook"},"ignore":{"type":["array","null"],"items":{"type":"string"}},"include":{"type":["array","null"],"items":{"type":"string"}},"initial_sync":{"type":"boolean"},"path":{"type":"string"},"target":{"type":"string"}},"required":["path","action"],"additionalProperties":false},
      "DockerTypesWeightDevice":{"type":"object","properties":{"Path":{"type":"string"},"Weight":{"type":"integer","format":"int32","minimum":0}},"required":["Path","Weight"],"additionalProperties":false},
      "DockerVolumeUsageData":{"type":"object","properties":{"RefCount":{"type":"integer","format":"int64"},"Size":{"type":"integer","format":"int64"}},"required":["RefCount","Size"],"additionalProperties":false},
      "DockerinfoInfo":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"Architecture":{"type":"string"},"CDISpecDirs":{"type":["array","null"],"items":{"type":"string"}},"CPUSet":{"type":"boolean"},"CPUShares":{"type":"boolean"},"CgroupDriver":{"type":"string"},"CgroupVersion":{"type":"string"},"Containerd":{"$ref":"#/components/schemas/DockerSystemContainerdInfo"},"ContainerdCommit":{"$ref":"#/components/schemas/DockerSystemCommit"},"Containers":{"type":"integer","format":"int64"},"ContainersPaused":{"type":"integer","format":"int64"},"ContainersRunning":{"type":"integer","format":"int64"},"ContainersStopped":{"type":"integer","format":"int64"},"CpuCfsPeriod":{"type":"boolean"},"CpuCfsQuota":{"type":"boolean"},"Debug":{"type":"boolean"},"DefaultAddressPools":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerSystemNetworkAddressPool"}},"DefaultRuntime":{"type":"string"},"DiscoveredDevices":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerSystemDeviceInfo"}},"DockerRootDir":{"type":"string"},"Driver":{"type":"string"},"DriverStatus":{"type":["array","null"],"items":{"type":["array","null"],"minItems":2,"maxItems":2,"items":{"type":"string"}}},"ExperimentalBuild":{"type":"boolean"},"FirewallBackend":{"$ref":"#/components/schemas/DockerSystemFirewallInfo"},"GenericResources":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerSwarmGenericResource"}},"HttpProxy":{"type":"string"},"HttpsProxy":{"type":"string"},"ID":{"type":"string"},"IPv4Forwarding":{"type":"boolean"},"Images":{"type":"integer","format":"int64"},"IndexServerAddress":{"type":"string"},"InitBinary":{"type":"string"},"InitCommit":{"$ref":"#/components/schemas/DockerSystemCommit"},"Isolation":{"type":"string"},"KernelVersion":{"type":"string"},"Labels":{"type":["array","null"],"items":{"type":"string"}},"LiveRestoreEnabled":{"type":"boolean"},"LoggingDriver":{"type":"string"},"MemTotal":{"type":"integer","format":"int64"},"MemoryLimit":{"type":"boolean"},"NCPU":{"type":"integer","format":"int64"},"NEventsListener":{"type":"integer","format":"int64"},"NFd":{"type":"integer","format":"int64"},"NGoroutines":{"type":"integer","format":"int64"},"NRI":{"$ref":"#/components/schemas/DockerSystemNRIInfo"},"Name":{"type":"string"},"NoProxy":{"type":"string"},"OSType":{"type":"string"},"OSVersion":{"type":"string"},"OomKillDisable":{"type":"boolean"},"OperatingSystem":{"type":"string"},"PidsLimit":{"type":"boolean"},"Plugins":{"$ref":"#/components/schemas/DockerSystemPluginsInfo"},"ProductLicense":{"type":"string"},"RegistryConfig":{"$ref":"#/components/schemas/DockerRegistryServiceConfig"},"RuncCommit":{"$ref":"#/components/schemas/DockerSystemCommit"},"Runtimes":{"type":"object","additionalProperties":{"$ref":"#/components/schemas/DockerSystemRuntimeWithStatus"}},"SecurityOptions":{"type":["array","null"],"items":{"type":"string"}},"ServerVersion":{"type":"string"},"SwapLimit":{"type":"boolean"},"Swarm":{"$ref":"#/components/schemas/DockerSwarmInfo"},"SystemStatus":{"type":["array","null"],"items":{"type":["array","null"],"minItems":2,"maxItems":2,"items":{"type":"string"}}},"SystemTime":{"type":"string"},"Warnings":{"type":["array","null"],"items":{"type":"string"}},"apiVersion":{"type":"string"},"arch":{"type":"string"},"buildTime":{"type":"string"},"gitCommit":{"type":"string"},"goVersion":{"type":"string"},"os":{"type":"string"},"success":{"type":"boolean"}},"required":["success","apiVersion","gitCommit","goVersion","os","arch","buildTime","ID","Containers","ContainersRunning","ContainersPaused","ContainersStopped","Images","Driver","DriverStatus","Plugins","MemoryLimit","SwapLimit","CpuCfsPeriod","CpuCfsQuota","CPUShares","CPUSet","PidsLimit","IPv4Forwarding","Debug","NFd","OomKillDisable","NGoroutines","SystemTime","LoggingDriver","CgroupDriver","NEventsListener","KernelVersion","OperatingSystem","OSVersion","OSType","Architecture","IndexServerAddress","RegistryConfig","NCPU","MemTotal","GenericResources","DockerRootDir","HttpProxy","HttpsProxy","NoProxy","Name","Labels","ExperimentalBuild","ServerVersion","Runtimes","DefaultRuntime","Swarm","LiveRestoreEnabled","Isolation","InitBinary","ContainerdCommit","RuncCommit","InitCommit","SecurityOptions","CDISpecDirs","Warnings"],"additionalProperties":false},
      "EnvSummary":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"variables":{"type":["array","null"],"items":{"$ref":"#/components/schemas/EnvVariable"}}},"required":["variables"],"additionalProperties":false},
      "EnvVariable":{"type":"object","properties":{"key":{"type":"string"},"value":{"type":"string"}},"required":["key","value"],"additionalProperties":false},
      "EnvironmentAgentPairRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"rotate":{"type":"boolean"}},"additionalProperties":false},
      "EnvironmentAgentPairResponse":{"type":"object","properties":{"token":{"type":"string"}},"required":["token"],"additionalProperties":false},
      "EnvironmentCreate":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"accessToken":{"type":"string"},"apiUrl":{"type":"string"},"bootstrapToken":{"type":"string"},"enabled":{"type":"boolean"},"isEdge":{"type":"boolean"},"name":{"type":"string"},"useApiKey":{"type":"boolean"}},"required":["apiUrl"],"additionalProperties":false},
      "EnvironmentEdgeMTLSCertificate":{"type":"object","properties":{"commonName":{"type":"string"},"daysRemaining":{"type":"integer","format":"int64"},"expired":{"type":"boolean"},"expiresAt":{"type":"string","format":"date-time"},"expiringSoon":{"type":"boolean"}},"required":["expired","expiringSoon"],"additionalProperties":false},
      "EnvironmentEnvironment":{"type":"object","properties":{"apiKey":{"type":"string"},"apiUrl":{"type":"string"},"connected":{"type":"boolean"},"connectedAt":{"type":"string","format":"date-time"},"edgeAgentInstance":{"type":"string"},"edgeCapabilities":{"type":["array","null"],"items":{"type":"string"}},"edgeMTLSCertificate":{"$ref":"#/components/schemas/EnvironmentEdgeMTLSCertificate"},"edgeSecurityMode":{"type":"string"},"edgeSessionId":{"type":"string"},"edgeTransport":{"type":"string"},"enabled":{"type":"boolean"},"id":{"type":"string"},"isEdge":{"type":"boolean"},"lastHeartbeat":{"type":"string","format":"date-time"},"lastPollAt":{"type":"string","format":"date-time"},"lastSeen":{"type":"string","format":"date-time"},"name":{"type":"string"},"status":{"type":"string"}},"required":["id","apiUrl","status","enabled","isEdge"],"additionalProperties":false},
      "EnvironmentPaginatedResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/EnvironmentEnvironment"}},"pagination":{"$ref":"#/components/schemas/BasePaginationResponse"},"success":{"type":"boolean"}},"required":["success","data","pagination"],"additionalProperties":false},
      "EnvironmentTest":{"type":"object","properties":{"message":{"type":"string"},"status":{"type":"string"}},"required":["status"],"additionalProperties":false},
      "EnvironmentTestConnectionRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"apiUrl":{"type":"string"}},"additionalProperties":false},
      "EnvironmentUpdate":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"accessToken":{"type":"string"},"apiUrl":{"type":"string"},"bootstrapToken":{"type":"string"},"enabled":{"type":"boolean"},"name":{"type":"string"},"regenerateApiKey":{"type":"boolean"}},"additionalProperties":false},
      "EnvironmentWithApiKey":{"type":"object","properties":{"apiKey":{"type":"string"},"apiUrl":{"type":"string"},"connected":{"type":"boolean"},"connectedAt":{"type":"string","format":"date-time"},"edgeAgentInstance":{"type":"string"},"edgeCapabilities":{"type":["array","null"],"items":{"type":"string"}},"edgeMTLSCertificate":{"$ref":"#/components/schemas/EnvironmentEdgeMTLSCertificate"},"edgeSecurityMode":{"type":"string"},"edgeSessionId":{"type":"string"},"edgeTransport":{"type":"string"},"enabled":{"type":"boolean"},"id":{"type":"string"},"isEdge":{"type":"boolean"},"lastHeartbeat":{"type":"string","format":"date-time"},"lastPollAt":{"type":"string","format":"date-time"},"lastSeen":{"type":"string","format":"date-time"},"name":{"type":"string"},"status":{"type":"string"}},"required":["id","apiUrl","status","enabled","isEdge"],"additionalProperties":false},
      "ErrorDetail":{"type":"object","properties":{"location":{"type":"string"},"message":{"type":"string"},"value":{}},"additionalProperties":false},
      "ErrorModel":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"detail":{"type":"string"},"errors":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ErrorDetail"}},"instance":{"type":"string","format":"uri"},"status":{"type":"integer","format":"int64"},"title":{"type":"string"},"type":{"type":"string","format":"uri","default":"about:blank"}},"additionalProperties":false},
      "EventCreateEvent":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"description":{"type":"string"},"environmentId":{"type":"string"},"metadata":{"type":"object","additionalProperties":{}},"resourceId":{"type":"string"},"resourceName":{"type":"string"},"resourceType":{"type":"string"},"severity":{"type":"string"},"title":{"type":"string"},"type":{"type":"string"},"userId":{"type":"string"},"username":{"type":"string"}},"required":["type","title"],"additionalProperties":false},
      "EventEvent":{"type":"object","properties":{"createdAt":{"type":"string","format":"date-time"},"description":{"type":"string"},"environmentId":{"type":"string"},"id":{"type":"string"},"metadata":{"type":"object","additionalProperties":{}},"resourceId":{"type":"string"},"resourceName":{"type":"string"},"resourceType":{"type":"string"},"severity":{"type":"string"},"timestamp":{"type":"string","format":"date-time"},"title":{"type":"string"},"type":{"type":"string"},"updatedAt":{"type":"string","format":"date-time"},"userId":{"type":"string"},"username":{"type":"string"}},"required":["id","type","severity","title","timestamp","createdAt"],"additionalProperties":false},
      "EventPaginatedResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/EventEvent"}},"pagination":{"$ref":"#/components/schemas/BasePaginationResponse"},"success":{"type":"boolean"}},"required":["success","data","pagination"],"additionalProperties":false},
      "ExtendsConfig":{"type":"object","properties":{"file":{"type":"string"},"service":{"type":"string"}},"additionalProperties":false},
      "FileContentResponse":{"type":"object","properties":{"content":{"type":"string"},"mimeType":{"type":"string"}},"required":["content","mimeType"],"additionalProperties":false},
      "GetSwarmNodeAgentDeploymentInputBody":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"rotate":{"type":"boolean"}},"additionalProperties":false},
      "GitOpsSyncPaginatedResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"counts":{"$ref":"#/components/schemas/GitopsSyncCounts"},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/GitopsGitOpsSync"}},"pagination":{"$ref":"#/components/schemas/BasePaginationResponse"},"success":{"type":"boolean"}},"required":["success","data","counts","pagination"],"additionalProperties":false},
      "GitRepositoryPaginatedResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/GitopsGitRepository"}},"pagination":{"$ref":"#/components/schemas/BasePaginationResponse"},"success":{"type":"boolean"}},"required":["success","data","pagination"],"additionalProperties":false},
      "GitopsBranchInfo":{"type":"object","properties":{"isDefault":{"type":"boolean"},"name":{"type":"string"}},"required":["name","isDefault"],"additionalProperties":false},
      "GitopsBranchesResponse":{"type":"object","properties":{"branches":{"type":["array","null"],"items":{"$ref":"#/components/schemas/GitopsBranchInfo"}}},"required":["branches"],"additionalProperties":false},
      "GitopsBrowseResponse":{"type":"object","properties":{"files":{"type":["array","null"],"items":{"$ref":"#/components/schemas/GitopsFileTreeNode"}},"path":{"type":"string"}},"required":["path","files"],"additionalProperties":false},
      "GitopsCreateSyncRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"autoSync":{"type":"boolean"},"branch":{"type":"string"},"composePath":{"type":"string"},"maxSyncBinarySize":{"type":"integer","format":"int64"},"maxSyncFiles":{"type":"integer","format":"int64"},"maxSyncTotalSize":{"type":"integer","format":"int64"},"name":{"type":"string"},"projectName":{"type":"string"},"repositoryId":{"type":"string"},"syncDirectory":{"type":"boolean"},"syncInterval":{"type":"integer","format":"int64"},"targetType":{"type":"string"}},"required":["name","repositoryId","branch","composePath"],"additionalProperties":false},
      "GitopsFileTreeNode":{"type":"object","properties":{"children":{"type":["array","null"],"items":{"$ref":"#/components/schemas/GitopsFileTreeNode"}},"name":{"type":"string"},"path":{"type":"string"},"size":{"type":"integer","format":"int64"},"type":{"type":"string"}},"required":["name","path","type"],"additionalProperties":false},
      "GitopsGitOpsSync":{"type":"object","properties":{"autoSync":{"type":"boolean"},"branch":{"type":"string"},"composePath":{"type":"string"},"createdAt":{"type":"string","format":"date-time"},"environmentId":{"type":"string"},"id":{"type":"string"},"lastSyncAt":{"type":"string","format":"date-time"},"lastSyncCommit":{"type":"string"},"lastSyncError":{"type":"string"},"lastSyncStatus":{"type":"string"},"maxSyncBinarySize":{"type":"integer","format":"int64"},"maxSyncFiles":{"type":"integer","format":"int64"},"maxSyncTotalSize":{"type":"integer","format":"int64"},"name":{"type":"string"},"projectId":{"type":"string"},"projectName":{"type":"string"},"repository":{"$ref":"#/components/schemas/GitopsGitRepository"},"repositoryId":{"type":"string"},"syncDirectory":{"type":"boolean"},"syncInterval":{"type":"integer","format":"int64"},"syncedFiles":{"type":"string"},"targetType":{"type":"string"},"updatedAt":{"type":"string","format":"date-time"}},"required":["id","name","environmentId","repositoryId","branch","composePath","targetType","projectName","autoSync","syncInterval","syncDirectory","maxSyncFiles","maxSyncTotalSize","maxSyncBinarySize","createdAt","updatedAt"],"additionalProperties":false},
      "GitopsGitRepository":{"type":"object","properties":{"authType":{"type":"string"},"createdAt":{"type":"string","format":"date-time"},"description":{"type":"string"},"enabled":{"type":"boolean"},"id":{"type":"string"},"name":{"type":"string"},"sshHostKeyVerification":{"type":"string"},"updatedAt":{"type":"string","format":"date-time"},"url":{"type":"string"},"username":{"type":"string"}},"required":["id","name","url","authType","enabled","createdAt","updatedAt"],"additionalProperties":false},
      "GitopsImportGitOpsSyncRequest":{"type":"object","properties":{"autoSync":{"type":"boolean"},"branch":{"type":"string"},"dockerComposePath":{"type":"string"},"gitRepo":{"type":"string"},"maxSyncBinarySize":{"type":"integer","format":"int64"},"maxSyncFiles":{"type":"integer","format":"int64"},"maxSyncTotalSize":{"type":"integer","format":"int64"},"syncDirectory":{"type":"boolean"},"syncInterval":{"type":"integer","format":"int64"},"syncName":{"type":"string"}},"required":["syncName","gitRepo","branch","dockerComposePath","autoSync","syncInterval"],"additionalProperties":false},
      "GitopsImportGitOpsSyncResponse":{"type":"object","properties":{"errors":{"type":["array","null"],"items":{"type":"string"}},"failedCount":{"type":"integer","format":"int64"},"successCount":{"type":"integer","format":"int64"}},"required":["successCount","failedCount","errors"],"additionalProperties":false},
      "GitopsRepositorySync":{"type":"object","properties":{"authType":{"type":"string"},"createdAt":{"type":"string","format":"date-time"},"description":{"type":"string"},"enabled":{"type":"boolean"},"id":{"type":"string"},"name":{"type":"string"},"sshHostKeyVerification":{"type":"string"},"sshKey":{"type":"string"},"token":{"type":"string"},"updatedAt":{"type":"string","format":"date-time"},"url":{"type":"string"},"username":{"type":"string"}},"required":["id","name","url","authType","enabled","createdAt","updatedAt"],"additionalProperties":false},
      "GitopsRepositorySyncRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"repositories":{"type":["array","null"],"items":{"$ref":"#/components/schemas/GitopsRepositorySync"}}},"required":["repositories"],"additionalProperties":false},
      "GitopsSyncCounts":{"type":"object","properties":{"activeSyncs":{"type":"integer","format":"int64"},"successfulSyncs":{"type":"integer","format":"int64"},"totalSyncs":{"type":"integer","format":"int64"}},"required":["totalSyncs","activeSyncs","successfulSyncs"],"additionalProperties":false},
      "GitopsSyncResult":{"type":"object","properties":{"error":{"type":"string"},"message":{"type":"string"},"success":{"type":"boolean"},"syncedAt":{"type":"string","format":"date-time"}},"required":["success","message","syncedAt"],"additionalProperties":false},
      "GitopsSyncStatus":{"type":"object","properties":{"autoSync":{"type":"boolean"},"id":{"type":"string"},"lastSyncAt":{"type":"string","format":"date-time"},"lastSyncCommit":{"type":"string"},"lastSyncError":{"type":"string"},"lastSyncStatus":{"type":"string"},"nextSyncAt":{"type":"string","format":"date-time"}},"required":["id","autoSync"],"additionalProperties":false},
      "GitopsUpdateSyncRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"autoSync":{"type":"boolean"},"branch":{"type":"string"},"composePath":{"type":"string"},"maxSyncBinarySize":{"type":"integer","format":"int64"},"maxSyncFiles":{"type":"integer","format":"int64"},"maxSyncTotalSize":{"type":"integer","format":"int64"},"name":{"type":"string"},"projectName":{"type":"string"},"repositoryId":{"type":"string"},"syncDirectory":{"type":"boolean"},"syncInterval":{"type":"integer","format":"int64"},"targetType":{"type":"string"}},"additionalProperties":false},
      "HealthCheckConfig":{"type":"object","properties":{"disable":{"type":"boolean"},"interval":{"type":"integer","format":"int64"},"retries":{"type":"integer","format":"int64","minimum":0},"start_interval":{"type":"integer","format":"int64"},"start_period":{"type":"integer","format":"int64"},"test":{"type":["array","null"],"items":{"type":"string"}},"timeout":{"type":"integer","format":"int64"}},"additionalProperties":false},
      "HealthcheckConfig":{"type":"object","properties":{"Interval":{"type":"integer","format":"int64"},"Retries":{"type":"integer","format":"int64"},"StartInterval":{"type":"integer","format":"int64"},"StartPeriod":{"type":"integer","format":"int64"},"Test":{"type":["array","null"],"items":{"type":"string"}},"Timeout":{"type":"integer","format":"int64"}},"additionalProperties":false},
      "ImageBuildPaginatedResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ImageBuildRecord"}},"pagination":{"$ref":"#/components/schemas/BasePaginationResponse"},"success":{"type":"boolean"}},"required":["success","data","pagination"],"additionalProperties":false},
      "ImageBuildRecord":{"type":"object","properties":{"buildArgs":{"type":"object","additionalProperties":{"type":"string"}},"cacheFrom":{"type":["array","null"],"items":{"type":"string"}},"cacheTo":{"type":["array","null"],"items":{"type":"string"}},"completedAt":{"type":"string","format":"date-time"},"contextDir":{"type":"string"},"createdAt":{"type":"string","format":"date-time"},"digest":{"type":"string"},"dockerfile":{"type":"string"},"durationMs":{"type":"integer","format":"int64"},"entitlements":{"type":["array","null"],"items":{"type":"string"}},"environmentId":{"type":"string"},"errorMessage":{"type":"string"},"extraHosts":{"type":["array","null"],"items":{"type":"string"}},"id":{"type":"string"},"isolation":{"type":"string"},"labels":{"type":"object","additionalProperties":{"type":"string"}},"load":{"type":"boolean"},"network":{"type":"string"},"noCache":{"type":"boolean"},"output":{"type":"string"},"outputTruncated":{"type":"boolean"},"platforms":{"type":["array","null"],"items":{"type":"string"}},"privileged":{"type":"boolean"},"provider":{"type":"string"},"pull":{"type":"boolean"},"push":{"type":"boolean"},"shmSize":{"type":"integer","format":"int64"},"status":{"type":"string"},"tags":{"type":["array","null"],"items":{"type":"string"}},"target":{"type":"string"},"ulimits":{"type":"object","additionalProperties":{"type":"string"}},"userId":{"type":"string"},"username":{"type":"string"}},"required":["id","environmentId","status","contextDir","noCache","pull","privileged","push","load","outputTruncated","createdAt"],"additionalProperties":false},
      "ImageBuildRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"buildArgs":{"type":"object","additionalProperties":{"type":"string"}},"cacheFrom":{"type":["array","null"],"items":{"type":"string"}},"cacheTo":{"type":["array","null"],"items":{"type":"string"}},"contextDir":{"type":"string","minLength":1},"dockerfile":{"type":"string"},"dockerfileInline":{"type":"string"},"entitlements":{"type":["array","null"],"items":{"type":"string"}},"extraHosts":{"type":["array","null"],"items":{"type":"string"}},"isolation":{"type":"string"},"labels":{"type":"object","additionalProperties":{"type":"string"}},"load":{"type":"boolean"},"network":{"type":"string"},"noCache":{"type":"boolean"},"platforms":{"type":["array","null"],"items":{"type":"string"}},"privileged":{"type":"boolean"},"provider":{"type":"string"},"pull":{"type":"boolean"},"push":{"type":"boolean"},"shmSize":{"type":"integer","format":"int64"},"tags":{"type":["array","null"],"items":{"type":"string"}},"target":{"type":"string"},"ulimits":{"type":"object","additionalProperties":{"type":"string"}}},"required":["contextDir"],"additionalProperties":false},
      "ImageDetailSummary":{"type":"object","properties":{"architecture":{"type":"string"},"author":{"type":"string"},"comment":{"type":"string"},"config":{"$ref":"#/components/schemas/DetailSummaryConfigStruct"},"created":{"type":"string"},"descriptor":{"$ref":"#/components/schemas/DetailSummaryDescriptorStruct"},"graphDriver":{"$ref":"#/components/schemas/DetailSummaryGraphDriverStruct"},"id":{"type":"string"},"metadata":{"$ref":"#/components/schemas/DetailSummaryMetadataStruct"},"os":{"type":"string"},"repoDigests":{"type":["array","null"],"items":{"type":"string"}},"repoTags":{"type":["array","null"],"items":{"type":"string"}},"rootFs":{"$ref":"#/components/schemas/DetailSummaryRootFsStruct"},"size":{"type":"integer","format":"int64"}},"required":["id","repoTags","repoDigests","comment","created","author","config","architecture","os","size","graphDriver","rootFs","metadata","descriptor"],"additionalProperties":false},
      "ImageLoadResult":{"type":"object","properties":{"stream":{"type":"string"}},"required":["stream"],"additionalProperties":false},
      "ImagePaginatedResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ImageSummary"}},"pagination":{"$ref":"#/components/schemas/BasePaginationResponse"},"success":{"type":"boolean"}},"required":["success","data","pagination"],"additionalProperties":false},
      "ImagePruneReport":{"type":"object","properties":{"imagesDeleted":{"type":["array","null"],"items":{"type":"string"}},"spaceReclaimed":{"type":"integer","format":"int64"}},"required":["imagesDeleted","spaceReclaimed"],"additionalProperties":false},
      "ImagePullOptions":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"auth":{"$ref":"#/components/schemas/ContainerregistryCredential"},"credentials":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ContainerregistryCredential"}},"imageName":{"type":"string","minLength":1},"tag":{"type":"string"}},"required":["imageName"],"additionalProperties":false},
      "ImageSummary":{"type":"object","properties":{"created":{"type":"integer","format":"int64"},"id":{"type":"string"},"inUse":{"type":"boolean"},"labels":{"type":"object","additionalProperties":{}},"repo":{"type":"string"},"repoDigests":{"type":["array","null"],"items":{"type":"string"}},"repoTags":{"type":["array","null"],"items":{"type":"string"}},"size":{"type":"integer","format":"int64"},"tag":{"type":"string"},"updateInfo":{"$ref":"#/components/schemas/ImageUpdateInfo"},"usedBy":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ImageUsedBy"}},"virtualSize":{"type":"integer","format":"int64"},"vulnerabilityScan":{"$ref":"#/components/schemas/VulnerabilityScanSummary"}},"required":["id","repoTags","repoDigests","created","size","virtualSize","labels","inUse","repo","tag"],"additionalProperties":false},
      "ImageUpdateInfo":{"type":"object","properties":{"authMethod":{"type":"string"},"authRegistry":{"type":"string"},"authUsername":{"type":"string"},"checkTime":{"type":"string","format":"date-time"},"currentDigest":{"type":"string"},"currentVersion":{"type":"string"},"error":{"type":"string"},"hasUpdate":{"type":"boolean"},"latestDigest":{"type":"string"},"latestVersion":{"type":"string"},"responseTimeMs":{"type":"integer","format":"int64"},"updateType":{"type":"string"},"usedCredential":{"type":"boolean"}},"required":["hasUpdate","updateType","currentVersion","latestVersion","currentDigest","latestDigest","checkTime","responseTimeMs","error"],"additionalProperties":false},
      "ImageUsageCounts":{"type":"object","properties":{"imagesInuse":{"type":"integer","format":"int64"},"imagesUnused":{"type":"integer","format":"int64"},"totalImageSize":{"type":"integer","format":"int64"},"totalImages":{"type":"integer","format":"int64"}},"required":["imagesInuse","imagesUnused","totalImages","totalImageSize"],"additionalProperties":false},
      "ImageUsageCountsResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/ImageUsageCounts"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "ImageUsedBy":{"type":"object","properties":{"id":{"type":"string"},"name":{"type":"string"},"type":{"type":"string"}},"required":["type","name"],"additionalProperties":false},
      "ImageupdateBatchImageUpdateRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"credentials":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ContainerregistryCredential"}},"imageRefs":{"type":["array","null"],"items":{"type":"string"}}},"required":["imageRefs"],"additionalProperties":false},
      "ImageupdateCheckAllImagesRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"credentials":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ContainerregistryCredential"}}},"additionalProperties":false},
      "ImageupdateResponse":{"type":"object","properties":{"authMethod":{"type":"string"},"authRegistry":{"type":"string"},"authUsername":{"type":"string"},"checkTime":{"type":"string","format":"date-time"},"currentDigest":{"type":"string"},"currentVersion":{"type":"string"},"error":{"type":"string"},"hasUpdate":{"type":"boolean"},"latestDigest":{"type":"string"},"latestVersion":{"type":"string"},"responseTimeMs":{"type":"integer","format":"int64"},"updateType":{"type":"string"},"usedCredential":{"type":"boolean"}},"required":["hasUpdate","updateType","currentVersion","checkTime","responseTimeMs"],"additionalProperties":false},
      "ImageupdateSummary":{"type":"object","properties":{"digestUpdates":{"type":"integer","format":"int64"},"errorsCount":{"type":"integer","format":"int64"},"imagesWithUpdates":{"type":"integer","format":"int64"},"totalImages":{"type":"integer","format":"int64"}},"required":["totalImages","imagesWithUpdates","digestUpdates","errorsCount"],"additionalProperties":false},
      "JobscheduleConfig":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"autoHealInterval":{"type":"string"},"autoUpdateInterval":{"type":"string"},"dockerClientRefreshInterval":{"type":"string"},"environmentHealthInterval":{"type":"string"},"eventCleanupInterval":{"type":"string"},"expiredSessionsCleanupInterval":{"type":"string"},"gitopsSyncInterval":{"type":"string"},"pollingInterval":{"type":"string"},"scheduledPruneInterval":{"type":"string"},"vulnerabilityScanInterval":{"type":"string"}},"required":["environmentHealthInterval","eventCleanupInterval","expiredSessionsCleanupInterval","autoUpdateInterval","dockerClientRefreshInterval","pollingInterval","scheduledPruneInterval","gitopsSyncInterval","vulnerabilityScanInterval","autoHealInterval"],"additionalProperties":false},
      "JobscheduleJobListResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"isAgent":{"type":"boolean"},"jobs":{"type":["array","null"],"items":{"$ref":"#/components/schemas/JobscheduleJobStatus"}}},"required":["jobs","isAgent"],"additionalProperties":false},
      "JobscheduleJobPrerequisite":{"type":"object","properties":{"isMet":{"type":"boolean"},"label":{"type":"string"},"settingKey":{"type":"string"},"settingsUrl":{"type":"string"}},"required":["settingKey","label","isMet"],"additionalProperties":false},
      "JobscheduleJobRunResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"message":{"type":"string"},"success":{"type":"boolean"}},"required":["success","message"],"additionalProperties":false},
      "JobscheduleJobStatus":{"type":"object","properties":{"canRunManually":{"type":"boolean"},"category":{"type":"string"},"description":{"type":"string"},"enabled":{"type":"boolean"},"id":{"type":"string"},"isContinuous":{"type":"boolean"},"managerOnly":{"type":"boolean"},"name":{"type":"string"},"nextRun":{"type":"string","format":"date-time"},"prerequisites":{"type":["array","null"],"items":{"$ref":"#/components/schemas/JobscheduleJobPrerequisite"}},"schedule":{"type":"string"},"settingsKey":{"type":"string"}},"required":["id","name","description","category","schedule","enabled","managerOnly","isContinuous","canRunManually","prerequisites"],"additionalProperties":false},
      "JobscheduleUpdate":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"autoHealInterval":{"type":"string"},"autoUpdateInterval":{"type":"string"},"dockerClientRefreshInterval":{"type":"string"},"environmentHealthInterval":{"type":"string"},"eventCleanupInterval":{"type":"string"},"expiredSessionsCleanupInterval":{"type":"string"},"gitopsSyncInterval":{"type":"string"},"pollingInterval":{"type":"string"},"scheduledPruneInterval":{"type":"string"},"vulnerabilityScanInterval":{"type":"string"}},"additionalProperties":false},
      "LoggingConfig":{"type":"object","properties":{"driver":{"type":"string"},"options":{"type":"object","additionalProperties":{"type":"string"}}},"additionalProperties":false},
      "MetaMetadata":{"type":"object","properties":{"description":{"type":"string"},"key":{"type":"string"},"keywords":{"type":["array","null"],"items":{"type":"string"}},"label":{"type":"string"},"type":{"type":"string"}},"required":["key","label","type"],"additionalProperties":false},
      "MetaTemplateMeta":{"type":"object","properties":{"author":{"type":"string"},"documentationUrl":{"type":"string"},"envUrl":{"type":"string"},"iconUrl":{"type":"string"},"remoteUrl":{"type":"string"},"tags":{"type":["array","null"],"items":{"type":"string"}},"updatedAt":{"type":"string"},"version":{"type":"string"}},"additionalProperties":false},
      "NetworkContainerEndpoint":{"type":"object","properties":{"endpointId":{"type":"string"},"id":{"type":"string"},"ipv4Address":{"type":"string"},"ipv6Address":{"type":"string"},"macAddress":{"type":"string"},"name":{"type":"string"}},"required":["id","name","endpointId","ipv4Address","ipv6Address","macAddress"],"additionalProperties":false},
      "NetworkCountsApiResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/NetworkUsageCounts"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "NetworkCreateOptions":{"type":"object","properties":{"attachable":{"type":"boolean"},"checkDuplicate":{"type":"boolean"},"driver":{"type":"string"},"enableIPv6":{"type":"boolean"},"ingress":{"type":"boolean"},"internal":{"type":"boolean"},"ipam":{"$ref":"#/components/schemas/NetworkIPAM"},"labels":{"type":"object","additionalProperties":{"type":"string"}},"options":{"type":"object","additionalProperties":{"type":"string"}}},"additionalProperties":false},
      "NetworkCreateRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"name":{"type":"string","minLength":1},"options":{"$ref":"#/components/schemas/NetworkCreateOptions"}},"required":["name","options"],"additionalProperties":false},
      "NetworkCreateResponse":{"type":"object","properties":{"id":{"type":"string"},"warning":{"type":"string"}},"required":["id"],"additionalProperties":false},
      "NetworkCreatedApiResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/NetworkCreateResponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "NetworkIPAM":{"type":"object","properties":{"config":{"type":["array","null"],"items":{"$ref":"#/components/schemas/NetworkIPAMConfig"}},"driver":{"type":"string"},"options":{"type":"object","additionalProperties":{"type":"string"}}},"additionalProperties":false},
      "NetworkIPAMConfig":{"type":"object","properties":{"auxAddress":{"type":"object","additionalProperties":{"type":"string"}},"gateway":{"type":"string"},"ipRange":{"type":"string"},"subnet":{"type":"string"}},"additionalProperties":false},
      "NetworkInspect":{"type":"object","properties":{"attachable":{"type":"boolean"},"configFrom":{"$ref":"#/components/schemas/DockerNetworkConfigReference"},"configOnly":{"type":"boolean"},"containers":{"type":"object","additionalProperties":{"$ref":"#/components/schemas/DockerNetworkEndpointResource"}},"containersList":{"type":["array","null"],"items":{"$ref":"#/components/schemas/NetworkContainerEndpoint"}},"created":{"type":"string","format":"date-time"},"driver":{"type":"string"},"enableIPv4":{"type":"boolean"},"enableIPv6":{"type":"boolean"},"id":{"type":"string"},"ingress":{"type":"boolean"},"internal":{"type":"boolean"},"ipam":{"$ref":"#/components/schemas/NetworkIPAM"},"labels":{"type":"object","additionalProperties":{"type":"string"}},"name":{"type":"string"},"options":{"type":"object","additionalProperties":{"type":"string"}},"peers":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerNetworkPeerInfo"}},"scope":{"type":"string"},"services":{"type":"object","additionalProperties":{"$ref":"#/components/schemas/DockerNetworkServiceInfo"}}},"required":["id","name","driver","scope","created","enableIPv4","enableIPv6","ipam","internal","attachable","ingress","configFrom","configOnly","containers","options","labels","containersList"],"additionalProperties":false},
      "NetworkInspectApiResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/NetworkInspect"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "NetworkMessageApiResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/BaseMessageResponse"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "NetworkPaginatedResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"counts":{"$ref":"#/components/schemas/NetworkUsageCounts"},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/NetworkSummary"}},"pagination":{"$ref":"#/components/schemas/BasePaginationResponse"},"success":{"type":"boolean"}},"required":["success","data","counts","pagination"],"additionalProperties":false},
      "NetworkPruneReport":{"type":"object","properties":{"networksDeleted":{"type":["array","null"],"items":{"type":"string"}},"spaceReclaimed":{"type":"integer","format":"int64","minimum":0}},"required":["networksDeleted","spaceReclaimed"],"additionalProperties":false},
      "NetworkPruneResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/NetworkPruneReport"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "NetworkSummary":{"type":"object","properties":{"created":{"type":"string","format":"date-time"},"driver":{"type":"string"},"id":{"type":"string"},"inUse":{"type":"boolean"},"isDefault":{"type":"boolean"},"labels":{"type":"object","additionalProperties":{"type":"string"}},"name":{"type":"string"},"options":{"type":"object","additionalProperties":{"type":"string"}},"scope":{"type":"string"}},"required":["id","name","driver","scope","created","options","labels","inUse","isDefault"],"additionalProperties":false},
      "NetworkTopology":{"type":"object","properties":{"edges":{"type":["array","null"],"items":{"$ref":"#/components/schemas/NetworkTopologyEdge"}},"nodes":{"type":["array","null"],"items":{"$ref":"#/components/schemas/NetworkTopologyNode"}}},"required":["nodes","edges"],"additionalProperties":false},
      "NetworkTopologyApiResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"$ref":"#/components/schemas/NetworkTopology"},"success":{"type":"boolean"}},"required":["success","data"],"additionalProperties":false},
      "NetworkTopologyEdge":{"type":"object","properties":{"id":{"type":"string"},"ipv4Address":{"type":"string"},"ipv6Address":{"type":"string"},"source":{"type":"string"},"target":{"type":"string"}},"required":["id","source","target"],"additionalProperties":false},
      "NetworkTopologyNode":{"type":"object","properties":{"id":{"type":"string"},"metadata":{"$ref":"#/components/schemas/NetworkTopologyNodeMetadata"},"name":{"type":"string"},"type":{"type":"string"}},"required":["id","name","type","metadata"],"additionalProperties":false},
      "NetworkTopologyNodeMetadata":{"type":"object","properties":{"driver":{"type":"string"},"image":{"type":"string"},"isDefault":{"type":"boolean"},"scope":{"type":"string"},"status":{"type":"string"}},"additionalProperties":false},
      "NetworkUsageCounts":{"type":"object","properties":{"inuse":{"type":"integer","format":"int64"},"total":{"type":"integer","format":"int64"},"unused":{"type":"integer","format":"int64"}},"required":["inuse","unused","total"],"additionalProperties":false},
      "NotificationAppriseResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"apiUrl":{"type":"string"},"containerUpdateTag":{"type":"string"},"enabled":{"type":"boolean"},"id":{"type":"integer","format":"int64","minimum":0},"imageUpdateTag":{"type":"string"}},"required":["id","apiUrl","enabled","imageUpdateTag","containerUpdateTag"],"additionalProperties":false},
      "NotificationAppriseUpdate":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"apiUrl":{"type":"string"},"containerUpdateTag":{"type":"string"},"enabled":{"type":"boolean"},"imageUpdateTag":{"type":"string"}},"required":["apiUrl","enabled","imageUpdateTag","containerUpdateTag"],"additionalProperties":false},
      "NotificationDispatchAutoHeal":{"type":"object","properties":{"containerId":{"type":"string"},"containerName":{"type":"string"}},"required":["containerName","containerId"],"additionalProperties":false},
      "NotificationDispatchBatchImageUpdate":{"type":"object","properties":{"updates":{"type":"object","additionalProperties":{"$ref":"#/components/schemas/ImageupdateResponse"}}},"required":["updates"],"additionalProperties":false},
      "NotificationDispatchContainerUpdate":{"type":"object","properties":{"containerName":{"type":"string"},"imageRef":{"type":"string"},"newDigest":{"type":"string"},"oldDigest":{"type":"string"}},"required":["containerName","imageRef"],"additionalProperties":false},
      "NotificationDispatchImageUpdate":{"type":"object","properties":{"imageRef":{"type":"string"},"updateInfo":{"$ref":"#/components/schemas/ImageupdateResponse"}},"required":["imageRef","updateInfo"],"additionalProperties":false},
      "NotificationDispatchPruneReport":{"type":"object","properties":{"result":{"$ref":"#/components/schemas/SystemPruneAllResult"}},"required":["result"],"additionalProperties":false},
      "NotificationDispatchRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"autoHeal":{"$ref":"#/components/schemas/NotificationDispatchAutoHeal"},"batchImageUpdate":{"$ref":"#/components/schemas/NotificationDispatchBatchImageUpdate"},"containerUpdate":{"$ref":"#/components/schemas/NotificationDispatchContainerUpdate"},"imageUpdate":{"$ref":"#/components/schemas/NotificationDispatchImageUpdate"},"kind":{"type":"string"},"pruneReport":{"$ref":"#/components/schemas/NotificationDispatchPruneReport"},"vulnerabilityFound":{"$ref":"#/components/schemas/NotificationDispatchVulnerabilityFound"}},"required":["kind"],"additionalProperties":false},
      "NotificationDispatchVulnerabilityFound":{"type":"object","properties":{"cveId":{"type":"string"},"cveLink":{"type":"string"},"fixedVersion":{"type":"string"},"imageName":{"type":"string"},"installedVersion":{"type":"string"},"pkgName":{"type":"string"},"severity":{"type":"string"}},"required":["cveId","cveLink","severity","imageName"],"additionalProperties":false},
      "NotificationResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"config":{"type":"object","additionalProperties":{}},"enabled":{"type":"boolean"},"id":{"type":"integer","format":"int64","minimum":0},"provider":{"type":"string"}},"required":["id","provider","enabled","config"],"additionalProperties":false},
      "NotificationUpdate":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"config":{"type":"object","additionalProperties":{}},"enabled":{"type":"boolean"},"provider":{"type":"string"}},"required":["provider","enabled","config"],"additionalProperties":false},
      "PortPaginatedResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/PortPortMapping"}},"pagination":{"$ref":"#/components/schemas/BasePaginationResponse"},"success":{"type":"boolean"}},"required":["success","data","pagination"],"additionalProperties":false},
      "PortPortMapping":{"type":"object","properties":{"containerId":{"type":"string"},"containerName":{"type":"string"},"containerPort":{"type":"integer","format":"int64"},"hostIp":{"type":"string"},"hostPort":{"type":"integer","format":"int64"},"id":{"type":"string"},"isPublished":{"type":"boolean"},"protocol":{"type":"string"}},"required":["id","containerId","containerName","containerPort","protocol","isPublished"],"additionalProperties":false},
      "ProjectCreateProject":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"composeContent":{"type":"string"},"envContent":{"type":"string"},"name":{"type":"string"}},"required":["name","composeContent"],"additionalProperties":false},
      "ProjectCreateReponse":{"type":"object","properties":{"archivedAt":{"type":"string","format":"date-time"},"createdAt":{"type":"string"},"dirName":{"type":"string"},"gitOpsManagedBy":{"type":"string"},"id":{"type":"string"},"isArchived":{"type":"boolean"},"name":{"type":"string"},"path":{"type":"string"},"relativePath":{"type":"string"},"runningCount":{"type":"integer","format":"int64"},"serviceCount":{"type":"integer","format":"int64"},"status":{"type":"string"},"statusReason":{"type":"string"},"updatedAt":{"type":"string"}},"required":["id","name","path","status","serviceCount","runningCount","isArchived","createdAt","updatedAt"],"additionalProperties":false},
      "ProjectDeployOptions":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"forceRecreate":{"type":"boolean"},"pullPolicy":{"type":"string"},"removeOrphans":{"type":"boolean"}},"additionalProperties":false},
      "ProjectDestroy":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"removeFiles":{"type":"boolean"},"removeVolumes":{"type":"boolean"}},"additionalProperties":false},
      "ProjectDetails":{"type":"object","properties":{"archivedAt":{"type":"string","format":"date-time"},"composeContent":{"type":"string"},"composeFileName":{"type":"string"},"createdAt":{"type":"string"},"dirName":{"type":"string"},"directoryFiles":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ProjectIncludeFile"}},"envContent":{"type":"string"},"gitOpsManagedBy":{"type":"string"},"gitRepositoryURL":{"type":"string"},"hasBuildDirective":{"type":"boolean"},"iconUrl":{"type":"string"},"id":{"type":"string"},"includeFiles":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ProjectIncludeFile"}},"isArchived":{"type":"boolean"},"isDiscovered":{"type":"boolean"},"lastSyncCommit":{"type":"string"},"name":{"type":"string"},"path":{"type":"string"},"redeployDisabled":{"type":"boolean"},"relativePath":{"type":"string"},"runningCount":{"type":"integer","format":"int64"},"runtimeServices":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ProjectRuntimeService"}},"serviceCount":{"type":"integer","format":"int64"},"services":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesServiceConfig"}},"status":{"type":"string"},"statusReason":{"type":"string"},"updateInfo":{"$ref":"#/components/schemas/ProjectUpdateInfo"},"updatedAt":{"type":"string"},"urls":{"type":["array","null"],"items":{"type":"string"}}},"required":["id","name","path","status","serviceCount","runningCount","isArchived","createdAt","updatedAt"],"additionalProperties":false},
      "ProjectIncludeFile":{"type":"object","properties":{"content":{"type":"string"},"path":{"type":"string"},"relativePath":{"type":"string"}},"required":["path","relativePath"],"additionalProperties":false},
      "ProjectPaginatedResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/ProjectDetails"}},"pagination":{"$ref":"#/components/schemas/BasePaginationResponse"},"success":{"type":"boolean"}},"required":["success","data","pagination"],"additionalProperties":false},
      "ProjectRuntimeService":{"type":"object","properties":{"containerId":{"type":"string"},"containerName":{"type":"string"},"health":{"type":"string"},"iconUrl":{"type":"string"},"image":{"type":"string"},"name":{"type":"string"},"ports":{"type":["array","null"],"items":{"type":"string"}},"redeployDisabled":{"type":"boolean"},"serviceConfig":{"$ref":"#/components/schemas/ServiceConfig"},"status":{"type":"string"}},"required":["name","image","status"],"additionalProperties":false},
      "ProjectStatusCounts":{"type":"object","properties":{"archivedProjects":{"type":"integer","format":"int64"},"runningProjects":{"type":"integer","format":"int64"},"stoppedProjects":{"type":"integer","format":"int64"},"totalProjects":{"type":"integer","format":"int64"}},"required":["runningProjects","stoppedProjects","totalProjects","archivedProjects"],"additionalProperties":false},
      "ProjectUpdateIncludeFile":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"content":{"type":"string"},"relativePath":{"type":"string"}},"required":["relativePath","content"],"additionalProperties":false},
      "ProjectUpdateInfo":{"type":"object","properties":{"checkedImageCount":{"type":"integer","format":"int64"},"errorCount":{"type":"integer","format":"int64"},"errorMessage":{"type":"string"},"hasUpdate":{"type":"boolean"},"imageCount":{"type":"integer","format":"int64"},"imageRefs":{"type":["array","null"],"items":{"type":"string"}},"imagesWithUpdates":{"type":"integer","format":"int64"},"lastCheckedAt":{"type":"string","format":"date-time"},"status":{"type":"string"},"updatedImageRefs":{"type":["array","null"],"items":{"type":"string"}}},"required":["status","hasUpdate","imageCount","checkedImageCount","imagesWithUpdates","errorCount"],"additionalProperties":false},
      "ProjectUpdateProject":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"composeContent":{"type":"string"},"envContent":{"type":"string"},"name":{"type":"string"}},"additionalProperties":false},
      "PruneImagesInputBody":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"dangling":{"type":"boolean"},"filters":{"type":"object","additionalProperties":{"type":["array","null"],"items":{"type":"string"}}},"mode":{"type":"string"},"until":{"type":"string"}},"additionalProperties":false},
      "Resource":{"type":"object","properties":{"cpus":{"type":"number","format":"float"},"devices":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesDeviceRequest"}},"generic_resources":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesGenericResource"}},"memory":{"type":"integer","format":"int64"},"pids":{"type":"integer","format":"int64"}},"additionalProperties":false},
      "RestartPolicy":{"type":"object","properties":{"condition":{"type":"string"},"delay":{"type":"integer","format":"int64"},"max_attempts":{"type":"integer","format":"int64","minimum":0},"window":{"type":"integer","format":"int64"}},"additionalProperties":false},
      "RestoreBackupFilesInputBody":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"paths":{"type":["array","null"],"items":{"type":"string"}}},"required":["paths"],"additionalProperties":false},
      "ScannerStatus":{"type":"object","properties":{"available":{"type":"boolean"},"version":{"type":"string"}},"required":["available"],"additionalProperties":false},
      "SearchRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"query":{"type":"string"}},"required":["query"],"additionalProperties":false},
      "SearchResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"count":{"type":"integer","format":"int64"},"query":{"type":"string"},"results":{"type":["array","null"],"items":{"$ref":"#/components/schemas/CategoryCategory"}}},"required":["results","query","count"],"additionalProperties":false},
      "ServiceConfig":{"type":"object","properties":{"annotations":{"type":"object","additionalProperties":{"type":"string"}},"attach":{"type":"boolean"},"blkio_config":{"$ref":"#/components/schemas/BlkioConfig"},"build":{"$ref":"#/components/schemas/BuildConfig"},"cap_add":{"type":["array","null"],"items":{"type":"string"}},"cap_drop":{"type":["array","null"],"items":{"type":"string"}},"cgroup":{"type":"string"},"cgroup_parent":{"type":"string"},"command":{"type":["array","null"],"items":{"type":"string"}},"configs":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesServiceConfigObjConfig"}},"container_name":{"type":"string"},"cpu_count":{"type":"integer","format":"int64"},"cpu_percent":{"type":"number","format":"float"},"cpu_period":{"type":"integer","format":"int64"},"cpu_quota":{"type":"integer","format":"int64"},"cpu_rt_period":{"type":"integer","format":"int64"},"cpu_rt_runtime":{"type":"integer","format":"int64"},"cpu_shares":{"type":"integer","format":"int64"},"cpus":{"type":"number","format":"float"},"cpuset":{"type":"string"},"credential_spec":{"$ref":"#/components/schemas/CredentialSpecConfig"},"depends_on":{"type":"object","additionalProperties":{"$ref":"#/components/schemas/DockerTypesServiceDependency"}},"deploy":{"$ref":"#/components/schemas/DeployConfig"},"develop":{"$ref":"#/components/schemas/DevelopConfig"},"device_cgroup_rules":{"type":["array","null"],"items":{"type":"string"}},"devices":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesDeviceMapping"}},"dns":{"type":["array","null"],"items":{"type":"string"}},"dns_opt":{"type":["array","null"],"items":{"type":"string"}},"dns_search":{"type":["array","null"],"items":{"type":"string"}},"dockerfile":{"type":"string"},"domainname":{"type":"string"},"entrypoint":{"type":["array","null"],"items":{"type":"string"}},"env_file":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesEnvFile"}},"environment":{"type":"object","additionalProperties":{"type":["string","null"]}},"expose":{"type":["array","null"],"items":{"type":"string"}},"extends":{"$ref":"#/components/schemas/ExtendsConfig"},"external_links":{"type":["array","null"],"items":{"type":"string"}},"extra_hosts":{"type":"object","additionalProperties":{"type":["array","null"],"items":{"type":"string"}}},"gpus":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesDeviceRequest"}},"group_add":{"type":["array","null"],"items":{"type":"string"}},"healthcheck":{"$ref":"#/components/schemas/HealthCheckConfig"},"hostname":{"type":"string"},"image":{"type":"string"},"init":{"type":"boolean"},"ipc":{"type":"string"},"isolation":{"type":"string"},"label_file":{"type":["array","null"],"items":{"type":"string"}},"labels":{"type":"object","additionalProperties":{"type":"string"}},"links":{"type":["array","null"],"items":{"type":"string"}},"log_driver":{"type":"string"},"log_opt":{"type":"object","additionalProperties":{"type":"string"}},"logging":{"$ref":"#/components/schemas/LoggingConfig"},"mac_address":{"type":"string"},"mem_limit":{"type":"integer","format":"int64"},"mem_reservation":{"type":"integer","format":"int64"},"mem_swappiness":{"type":"integer","format":"int64"},"memswap_limit":{"type":"integer","format":"int64"},"models":{"type":"object","additionalProperties":{"$ref":"#/components/schemas/ServiceModelConfig"}},"net":{"type":"string"},"network_mode":{"type":"string"},"networks":{"type":"object","additionalProperties":{"$ref":"#/components/schemas/ServiceNetworkConfig"}},"oom_kill_disable":{"type":"boolean"},"oom_score_adj":{"type":"integer","format":"int64"},"pid":{"type":"string"},"pids_limit":{"type":"integer","format":"int64"},"platform":{"type":"string"},"ports":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesServicePortConfig"}},"post_start":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesServiceHook"}},"pre_stop":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesServiceHook"}},"privileged":{"type":"boolean"},"profiles":{"type":["array","null"],"items":{"type":"string"}},"provider":{"$ref":"#/components/schemas/ServiceProviderConfig"},"pull_policy":{"type":"string"},"read_only":{"type":"boolean"},"restart":{"type":"string"},"runtime":{"type":"string"},"scale":{"type":"integer","format":"int64"},"secrets":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesServiceSecretConfig"}},"security_opt":{"type":["array","null"],"items":{"type":"string"}},"shm_size":{"type":"integer","format":"int64"},"stdin_open":{"type":"boolean"},"stop_grace_period":{"type":"integer","format":"int64"},"stop_signal":{"type":"string"},"storage_opt":{"type":"object","additionalProperties":{"type":"string"}},"sysctls":{"type":"object","additionalProperties":{"type":"string"}},"tmpfs":{"type":["array","null"],"items":{"type":"string"}},"tty":{"type":"boolean"},"ulimits":{"type":"object","additionalProperties":{"$ref":"#/components/schemas/UlimitsConfig"}},"use_api_socket":{"type":"boolean"},"user":{"type":"string"},"userns_mode":{"type":"string"},"uts":{"type":"string"},"volume_driver":{"type":"string"},"volumes":{"type":["array","null"],"items":{"$ref":"#/components/schemas/DockerTypesServiceVolumeConfig"}},"volumes_from":{"type":["array","null"],"items":{"type":"string"}},"working_dir":{"type":"string"}},"required":["command","entrypoint"],"additionalProperties":false},
      "ServiceModelConfig":{"type":"object","properties":{"endpoint_var":{"type":"string"},"model_var":{"type":"string"}},"additionalProperties":false},
      "ServiceNetworkConfig":{"type":"object","properties":{"aliases":{"type":["array","null"],"items":{"type":"string"}},"driver_opts":{"type":"object","additionalProperties":{"type":"string"}},"gw_priority":{"type":"integer","format":"int64"},"interface_name":{"type":"string"},"ipv4_address":{"type":"string"},"ipv6_address":{"type":"string"},"link_local_ips":{"type":["array","null"],"items":{"type":"string"}},"mac_address":{"type":"string"},"priority":{"type":"integer","format":"int64"}},"additionalProperties":false},
      "ServiceProviderConfig":{"type":"object","properties":{"options":{"type":"object","additionalProperties":{"type":["array","null"],"items":{"type":"string"}}},"type":{"type":"string"}},"additionalProperties":false},
      "ServiceVolumeBind":{"type":"object","properties":{"create_host_path":{"type":"boolean"},"propagation":{"type":"string"},"recursive":{"type":"string"},"selinux":{"type":"string"}},"additionalProperties":false},
      "ServiceVolumeImage":{"type":"object","properties":{"subpath":{"type":"string"}},"additionalProperties":false},
      "ServiceVolumeTmpfs":{"type":"object","properties":{"mode":{"type":"integer","format":"int32","minimum":0},"size":{"type":"integer","format":"int64"}},"additionalProperties":false},
      "ServiceVolumeVolume":{"type":"object","properties":{"labels":{"type":"object","additionalProperties":{"type":"string"}},"nocopy":{"type":"boolean"},"subpath":{"type":"string"}},"additionalProperties":false},
      "SetAutoUpdateInputBody":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"enabled":{"type":"boolean"}},"required":["enabled"],"additionalProperties":false},
      "SettingsPublicSetting":{"type":"object","properties":{"key":{"type":"string"},"type":{"type":"string"},"value":{"type":"string"}},"required":["key","type","value"],"additionalProperties":false},
      "SettingsSettingDto":{"type":"object","properties":{"isPublic":{"type":"boolean"},"key":{"type":"string"},"type":{"type":"string"},"value":{"type":"string"}},"required":["isPublic","key","type","value"],"additionalProperties":false},
      "SettingsUpdate":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"accentColor":{"type":"string"},"applicationTheme":{"type":"string"},"authLocalEnabled":{"type":"string"},"authOidcConfig":{"type":"string"},"authPasswordPolicy":{"type":"string"},"authSessionTimeout":{"type":"string"},"autoHealEnabled":{"type":"string"},"autoHealExcludedContainers":{"type":"string"},"autoHealInterval":{"type":"string"},"autoHealMaxRestarts":{"type":"string"},"autoHealRestartWindow":{"type":"string"},"autoInjectEnv":{"type":"string"},"autoUpdate":{"type":"string"},"autoUpdateExcludedContainers":{"type":"string"},"autoUpdateInterval":{"type":"string"},"baseServerUrl":{"type":"string"},"buildProvider":{"type":"string"},"buildTimeout":{"type":"string"},"buildsDirectory":{"type":"string"},"defaultDeployPullPolicy":{"type":"string"},"defaultShell":{"type":"string"},"depotProjectId":{"type":"string"},"depotToken":{"type":"string"},"diskUsagePath":{"type":"string"},"dockerApiTimeout":{"type":"string"},"dockerClientRefreshInterval":{"type":"string"},"dockerHost":{"type":"string"},"dockerImagePullTimeout":{"type":"string"},"dockerPruneMode":{"type":"string"},"enableGravatar":{"type":"string"},"environmentHealthInterval":{"type":"string"},"followProjectSymlinks":{"type":"string"},"gitOperationTimeout":{"type":"string"},"gitSyncMaxBinarySizeMb":{"type":"string"},"gitSyncMaxFiles":{"type":"string"},"gitSyncMaxTotalSizeMb":{"type":"string"},"httpClientTimeout":{"type":"string"},"keyboardShortcutsEnabled":{"type":"string"},"maxImageUploadSize":{"type":"string"},"mobileNavigationMode":{"type":"string"},"mobileNavigationShowLabels":{"type":"string"},"oidcAdminClaim":{"type":"string"},"oidcAdminValue":{"type":"string"},"oidcAutoRedirectToProvider":{"type":"string"},"oidcClientId":{"type":"string"},"oidcClientSecret":{"type":"string"},"oidcEnabled":{"type":"string"},"oidcIssuerUrl":{"type":"string"},"oidcMergeAccounts":{"type":"string"},"oidcProviderLogoUrl":{"type":"string"},"oidcProviderName":{"type":"string"},"oidcScopes":{"type":"string"},"oidcSkipTlsVerify":{"type":"string"},"oledMode":{"type":"string"},"pollingEnabled":{"type":"string"},"pollingInterval":{"type":"string"},"projectsDirectory":{"type":"string"},"proxyRequestTimeout":{"type":"string"},"pruneBuildCacheMode":{"type":"string"},"pruneBuildCacheUntil":{"type":"string"},"pruneContainerMode":{"type":"string"},"pruneContainerUntil":{"type":"string"},"pruneImageMode":{"type":"string"},"pruneImageUntil":{"type":"string"},"pruneNetworkMode":{"type":"string"},"pruneNetworkUntil":{"type":"string"},"pruneVolumeMode":{"type":"string"},"registryTimeout":{"type":"string"},"scheduledPruneBuildCache":{"type":"string"},"scheduledPruneContainers":{"type":"string"},"scheduledPruneEnabled":{"type":"string"},"scheduledPruneImages":{"type":"string"},"scheduledPruneInterval":{"type":"string"},"scheduledPruneNetworks":{"type":"string"},"scheduledPruneVolumes":{"type":"string"},"sidebarHoverExpansion":{"type":"string"},"swarmStackSourcesDirectory":{"type":"string"},"templatesDirectory":{"type":"string"},"trivyConcurrentScanContainers":{"type":"string"},"trivyCpuLimit":{"type":"string"},"trivyImage":{"type":"string"},"trivyMemoryLimitMb":{"type":"string"},"trivyNetwork":{"type":"string"},"trivyPreserveCacheOnVolumePrune":{"type":"string"},"trivyPrivileged":{"type":"string"},"trivyResourceLimitsEnabled":{"type":"string"},"trivyScanTimeout":{"type":"string"},"trivySecurityOpts":{"type":"string"},"volumeBrowserHelperIdleTimeout":{"type":"string"},"vulnerabilityScanEnabled":{"type":"string"},"vulnerabilityScanInterval":{"type":"string"}},"additionalProperties":false},
      "SwarmConfigCreateRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"spec":{}},"required":["spec"],"additionalProperties":false},
      "SwarmConfigSummary":{"type":"object","properties":{"createdAt":{"type":"string","format":"date-time"},"id":{"type":"string"},"spec":{"$ref":"#/components/schemas/DockerSwarmConfigSpec"},"updatedAt":{"type":"string","format":"date-time"},"version":{"$ref":"#/components/schemas/DockerSwarmVersion"}},"required":["id","version","createdAt","updatedAt","spec"],"additionalProperties":false},
      "SwarmConfigUpdateRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"spec":{},"version":{"type":"integer","format":"int64","minimum":0}},"required":["spec"],"additionalProperties":false},
      "SwarmNodeAgentDeployment":{"type":"object","properties":{"agent":{"$ref":"#/components/schemas/SwarmNodeAgentStatus"},"dockerCompose":{"type":"string"},"dockerRun":{"type":"string"},"environmentId":{"type":"string"},"mtls":{"$ref":"#/components/schemas/DeploymentSnippetMTLS"}},"required":["environmentId","agent","dockerRun","dockerCompose"],"additionalProperties":false},
      "SwarmNodeAgentStatus":{"type":"object","properties":{"connected":{"type":"boolean"},"environmentId":{"type":"string"},"lastHeartbeat":{"type":"string","format":"date-time"},"lastPollAt":{"type":"string","format":"date-time"},"reportedHostname":{"type":"string"},"reportedNodeId":{"type":"string"},"state":{"type":"string"}},"required":["state"],"additionalProperties":false},
      "SwarmNodeIdentity":{"type":"object","properties":{"engineVersion":{"type":"string"},"hostname":{"type":"string"},"role":{"type":"string"},"swarmActive":{"type":"boolean"},"swarmNodeId":{"type":"string"}},"required":["swarmNodeId","hostname","role","engineVersion","swarmActive"],"additionalProperties":false},
      "SwarmNodeSummary":{"type":"object","properties":{"address":{"type":"string"},"agent":{"$ref":"#/components/schemas/SwarmNodeAgentStatus"},"availability":{"type":"string"},"createdAt":{"type":"string","format":"date-time"},"engineVersion":{"type":"string"},"hostname":{"type":"string"},"id":{"type":"string"},"labels":{"type":"object","additionalProperties":{"type":"string"}},"managerStatus":{"type":"string"},"platform":{"type":"string"},"reachability":{"type":"string"},"role":{"type":"string"},"status":{"type":"string"},"systemLabels":{"type":"object","additionalProperties":{"type":"string"}},"updatedAt":{"type":"string","format":"date-time"}},"required":["id","hostname","role","availability","status","createdAt","updatedAt","agent"],"additionalProperties":false},
      "SwarmNodeUpdateRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"availability":{"type":"string"},"labels":{"type":"object","additionalProperties":{"type":"string"}},"name":{"type":"string"},"role":{"type":"string"},"version":{"type":"integer","format":"int64","minimum":0}},"additionalProperties":false},
      "SwarmPaginatedResponseNodeSummary":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/SwarmNodeSummary"}},"pagination":{"$ref":"#/components/schemas/BasePaginationResponse"},"success":{"type":"boolean"}},"required":["success","data","pagination"],"additionalProperties":false},
      "SwarmPaginatedResponseServiceSummary":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/SwarmServiceSummary"}},"pagination":{"$ref":"#/components/schemas/BasePaginationResponse"},"success":{"type":"boolean"}},"required":["success","data","pagination"],"additionalProperties":false},
      "SwarmPaginatedResponseStackSummary":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/SwarmStackSummary"}},"pagination":{"$ref":"#/components/schemas/BasePaginationResponse"},"success":{"type":"boolean"}},"required":["success","data","pagination"],"additionalProperties":false},
      "SwarmPaginatedResponseTaskSummary":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/SwarmTaskSummary"}},"pagination":{"$ref":"#/components/schemas/BasePaginationResponse"},"success":{"type":"boolean"}},"required":["success","data","pagination"],"additionalProperties":false},
      "SwarmRuntimeStatus":{"type":"object","properties":{"enabled":{"type":"boolean"}},"required":["enabled"],"additionalProperties":false},
      "SwarmSecretCreateRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"spec":{}},"required":["spec"],"additionalProperties":false},
      "SwarmSecretSummary":{"type":"object","properties":{"createdAt":{"type":"string","format":"date-time"},"id":{"type":"string"},"spec":{"$ref":"#/components/schemas/DockerSwarmSecretSpec"},"updatedAt":{"type":"string","format":"date-time"},"version":{"$ref":"#/components/schemas/DockerSwarmVersion"}},"required":["id","version","createdAt","updatedAt","spec"],"additionalProperties":false},
      "SwarmSecretUpdateRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"spec":{},"version":{"type":"integer","format":"int64","minimum":0}},"required":["spec"],"additionalProperties":false},
      "SwarmServiceCreateOptions":{"type":"object","properties":{"encodedRegistryAuth":{"type":"string"},"queryRegistry":{"type":"boolean"}},"additionalProperties":false},
      "SwarmServiceCreateRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"options":{"$ref":"#/components/schemas/SwarmServiceCreateOptions"},"spec":{}},"required":["spec"],"additionalProperties":false},
      "SwarmServiceCreateResponse":{"type":"object","properties":{"id":{"type":"string"},"warnings":{"type":["array","null"],"items":{"type":"string"}}},"required":["id"],"additionalProperties":false},
      "SwarmServiceInspect":{"type":"object","properties":{"createdAt":{"type":"string","format":"date-time"},"endpoint":{"$ref":"#/components/schemas/DockerSwarmEndpoint"},"id":{"type":"string"},"mounts":{"type":["array","null"],"items":{"$ref":"#/components/schemas/SwarmServiceMount"}},"networkDetails":{"type":"object","additionalProperties":{"$ref":"#/components/schemas/SwarmServiceNetworkDetail"}},"nodes":{"type":["array","null"],"items":{"type":"string"}},"spec":{"$ref":"#/components/schemas/DockerSwarmServiceSpec"},"updateStatus":{"$ref":"#/components/schemas/DockerSwarmUpdateStatus"},"updatedAt":{"type":"string","format":"date-time"},"version":{"$ref":"#/components/schemas/DockerSwarmVersion"}},"required":["id","version","createdAt","updatedAt","spec","endpoint"],"additionalProperties":false},
      "SwarmServiceMount":{"type":"object","properties":{"devicePath":{"type":"string"},"readOnly":{"type":"boolean"},"source":{"type":"string"},"target":{"type":"string"},"type":{"type":"string"},"volumeDriver":{"type":"string"},"volumeOptions":{"type":"object","additionalProperties":{"type":"string"}}},"required":["type","target"],"additionalProperties":false},
      "SwarmServiceNetworkConfigDetail":{"type":"object","properties":{"driver":{"type":"string"},"enableIPv4":{"type":"boolean"},"enableIPv6":{"type":"boolean"},"ipv4Configs":{"type":["array","null"],"items":{"$ref":"#/components/schemas/SwarmServiceNetworkIPAMConfig"}},"ipv6Configs":{"type":["array","null"],"items":{"$ref":"#/components/schemas/SwarmServiceNetworkIPAMConfig"}},"name":{"type":"string"},"options":{"type":"object","additionalProperties":{"type":"string"}},"scope":{"type":"string"}},"required":["name","driver","scope","enableIPv4","enableIPv6"],"additionalProperties":false},
      "SwarmServiceNetworkDetail":{"type":"object","properties":{"attachable":{"type":"boolean"},"configFrom":{"type":"string"},"configNetwork":{"$ref":"#/components/schemas/SwarmServiceNetworkConfigDetail"},"configOnly":{"type":"boolean"},"driver":{"type":"string"},"enableIPv4":{"type":"boolean"},"enableIPv6":{"type":"boolean"},"id":{"type":"string"},"ingress":{"type":"boolean"},"internal":{"type":"boolean"},"ipamConfigs":{"type":["array","null"],"items":{"$ref":"#/components/schemas/SwarmServiceNetworkIPAMConfig"}},"name":{"type":"string"},"options":{"type":"object","additionalProperties":{"type":"string"}},"scope":{"type":"string"}},"required":["id","name","driver","scope","internal","attachable","ingress","enableIPv4","enableIPv6","configOnly"],"additionalProperties":false},
      "SwarmServiceNetworkIPAMConfig":{"type":"object","properties":{"gateway":{"type":"string"},"ipRange":{"type":"string"},"subnet":{"type":"string"}},"additionalProperties":false},
      "SwarmServicePort":{"type":"object","properties":{"protocol":{"type":"string"},"publishMode":{"type":"string"},"publishedPort":{"type":"integer","format":"int32","minimum":0},"targetPort":{"type":"integer","format":"int32","minimum":0}},"required":["protocol","targetPort"],"additionalProperties":false},
      "SwarmServiceScaleRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"replicas":{"type":"integer","format":"int64","minimum":0}},"required":["replicas"],"additionalProperties":false},
      "SwarmServiceSummary":{"type":"object","properties":{"createdAt":{"type":"string","format":"date-time"},"id":{"type":"string"},"image":{"type":"string"},"labels":{"type":"object","additionalProperties":{"type":"string"}},"mode":{"type":"string"},"mounts":{"type":["array","null"],"items":{"$ref":"#/components/schemas/SwarmServiceMount"}},"name":{"type":"string"},"networks":{"type":["array","null"],"items":{"type":"string"}},"nodes":{"type":["array","null"],"items":{"type":"string"}},"ports":{"type":["array","null"],"items":{"$ref":"#/components/schemas/SwarmServicePort"}},"replicas":{"type":"integer","format":"int64","minimum":0},"runningReplicas":{"type":"integer","format":"int64","minimum":0},"stackName":{"type":"string"},"updatedAt":{"type":"string","format":"date-time"}},"required":["id","name","image","mode","replicas","runningReplicas","ports","createdAt","updatedAt","labels","nodes","networks","mounts"],"additionalProperties":false},
      "SwarmServiceUpdateOptions":{"type":"object","properties":{"encodedRegistryAuth":{"type":"string"},"queryRegistry":{"type":"boolean"},"registryAuthFrom":{"type":"string"},"rollback":{"type":"string"}},"additionalProperties":false},
      "SwarmServiceUpdateRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"options":{"$ref":"#/components/schemas/SwarmServiceUpdateOptions"},"spec":{"$ref":"#/components/schemas/DockerSwarmServiceSpec"},"version":{"type":"integer","format":"int64","minimum":0}},"required":["version","spec"],"additionalProperties":false},
      "SwarmServiceUpdateResponse":{"type":"object","properties":{"warnings":{"type":["array","null"],"items":{"type":"string"}}},"additionalProperties":false},
      "SwarmStackDeployRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"composeContent":{"type":"string"},"envContent":{"type":"string"},"files":{"type":["array","null"],"items":{"$ref":"#/components/schemas/SwarmSyncFile"}},"name":{"type":"string"},"prune":{"type":"boolean"},"resolveImage":{"type":"string"},"withRegistryAuth":{"type":"boolean"},"workingDir":{"type":"string"}},"required":["name","composeContent"],"additionalProperties":false},
      "SwarmStackDeployResponse":{"type":"object","properties":{"name":{"type":"string"}},"required":["name"],"additionalProperties":false},
      "SwarmStackInspect":{"type":"object","properties":{"createdAt":{"type":"string","format":"date-time"},"name":{"type":"string"},"namespace":{"type":"string"},"services":{"type":"integer","format":"int64"},"updatedAt":{"type":"string","format":"date-time"}},"required":["name","namespace","services","createdAt","updatedAt"],"additionalProperties":false},
      "SwarmStackRenderConfigRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"composeContent":{"type":"string"},"envContent":{"type":"string"},"name":{"type":"string"}},"required":["name","composeContent"],"additionalProperties":false},
      "SwarmStackRenderConfigResponse":{"type":"object","properties":{"configs":{"type":["array","null"],"items":{"type":"string"}},"name":{"type":"string"},"networks":{"type":["array","null"],"items":{"type":"string"}},"renderedCompose":{"type":"string"},"secrets":{"type":["array","null"],"items":{"type":"string"}},"services":{"type":["array","null"],"items":{"type":"string"}},"volumes":{"type":["array","null"],"items":{"type":"string"}},"warnings":{"type":["array","null"],"items":{"type":"string"}}},"required":["name","renderedCompose","services","networks","volumes","configs","secrets"],"additionalProperties":false},
      "SwarmStackSource":{"type":"object","properties":{"composeContent":{"type":"string"},"envContent":{"type":"string"},"files":{"type":["array","null"],"items":{"$ref":"#/components/schemas/SwarmSyncFile"}},"name":{"type":"string"}},"required":["name","composeContent"],"additionalProperties":false},
      "SwarmStackSourceUpdateRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"composeContent":{"type":"string"},"envContent":{"type":"string"},"files":{"type":["array","null"],"items":{"$ref":"#/components/schemas/SwarmSyncFile"}}},"required":["composeContent"],"additionalProperties":false},
      "SwarmStackSummary":{"type":"object","properties":{"createdAt":{"type":"string","format":"date-time"},"id":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"services":{"type":"integer","format":"int64"},"updatedAt":{"type":"string","format":"date-time"}},"required":["id","name","namespace","services","createdAt","updatedAt"],"additionalProperties":false},
      "SwarmSwarmInfo":{"type":"object","properties":{"createdAt":{"type":"string","format":"date-time"},"id":{"type":"string"},"rootRotationInProgress":{"type":"boolean"},"spec":{"$ref":"#/components/schemas/DockerSwarmSpec"},"updatedAt":{"type":"string","format":"date-time"}},"required":["id","createdAt","updatedAt","spec","rootRotationInProgress"],"additionalProperties":false},
      "SwarmSwarmInitRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"advertiseAddr":{"type":"string"},"autoLockManagers":{"type":"boolean"},"availability":{"type":"string"},"dataPathAddr":{"type":"string"},"dataPathPort":{"type":"integer","format":"int32","minimum":0},"defaultAddrPool":{"type":["array","null"],"items":{"type":"string"}},"forceNewCluster":{"type":"boolean"},"listenAddr":{"type":"string"},"spec":{},"subnetSize":{"type":"integer","format":"int32","minimum":0}},"required":["spec"],"additionalProperties":false},
      "SwarmSwarmInitResponse":{"type":"object","properties":{"nodeId":{"type":"string"}},"required":["nodeId"],"additionalProperties":false},
      "SwarmSwarmJoinRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"advertiseAddr":{"type":"string"},"availability":{"type":"string"},"dataPathAddr":{"type":"string"},"joinToken":{"type":"string"},"listenAddr":{"type":"string"},"remoteAddrs":{"type":["array","null"],"items":{"type":"string"}}},"required":["remoteAddrs","joinToken"],"additionalProperties":false},
      "SwarmSwarmJoinTokensResponse":{"type":"object","properties":{"manager":{"type":"string"},"worker":{"type":"string"}},"required":["worker","manager"],"additionalProperties":false},
      "SwarmSwarmLeaveRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"force":{"type":"boolean"}},"additionalProperties":false},
      "SwarmSwarmRotateJoinTokensRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"rotateManagerToken":{"type":"boolean"},"rotateWorkerToken":{"type":"boolean"}},"additionalProperties":false},
      "SwarmSwarmUnlockKeyResponse":{"type":"object","properties":{"unlockKey":{"type":"string"}},"required":["unlockKey"],"additionalProperties":false},
      "SwarmSwarmUnlockRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"key":{"type":"string"}},"required":["key"],"additionalProperties":false},
      "SwarmSwarmUpdateRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"rotateManagerToken":{"type":"boolean"},"rotateManagerUnlockKey":{"type":"boolean"},"rotateWorkerToken":{"type":"boolean"},"spec":{},"version":{"type":"integer","format":"int64","minimum":0}},"required":["spec"],"additionalProperties":false},
      "SwarmSyncFile":{"type":"object","properties":{"content":{"type":"string"},"relativePath":{"type":"string"}},"required":["relativePath","content"],"additionalProperties":false},
      "SwarmTaskSummary":{"type":"object","properties":{"containerId":{"type":"string"},"createdAt":{"type":"string","format":"date-time"},"currentState":{"type":"string"},"desiredState":{"type":"string"},"error":{"type":"string"},"id":{"type":"string"},"image":{"type":"string"},"name":{"type":"string"},"nodeId":{"type":"string"},"nodeName":{"type":"string"},"serviceId":{"type":"string"},"serviceName":{"type":"string"},"slot":{"type":"integer","format":"int64"},"updatedAt":{"type":"string","format":"date-time"}},"required":["id","name","serviceId","serviceName","nodeId","nodeName","desiredState","currentState","createdAt","updatedAt"],"additionalProperties":false},
      "SystemConvertDockerRunRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"dockerRunCommand":{"type":"string"}},"required":["dockerRunCommand"],"additionalProperties":false},
      "SystemConvertDockerRunResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"dockerCompose":{"type":"string"},"envVars":{"type":"string"},"serviceName":{"type":"string"},"success":{"type":"boolean"}},"required":["success","dockerCompose","envVars","serviceName"],"additionalProperties":false},
      "SystemHealthResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"status":{"type":"string"}},"required":["status"],"additionalProperties":false},
      "SystemPruneAllRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"buildCache":{"$ref":"#/components/schemas/SystemPruneBuildCacheOptions"},"containers":{"$ref":"#/components/schemas/SystemPruneContainersOptions"},"images":{"$ref":"#/components/schemas/SystemPruneImagesOptions"},"networks":{"$ref":"#/components/schemas/SystemPruneNetworksOptions"},"volumes":{"$ref":"#/components/schemas/SystemPruneVolumesOptions"}},"additionalProperties":false},
      "SystemPruneAllResult":{"type":"object","properties":{"buildCacheSpaceReclaimed":{"type":"integer","format":"int64","minimum":0},"containerSpaceReclaimed":{"type":"integer","format":"int64","minimum":0},"containersPruned":{"type":["array","null"],"items":{"type":"string"}},"errors":{"type":["array","null"],"items":{"type":"string"}},"imageSpaceReclaimed":{"type":"integer","format":"int64","minimum":0},"imagesDeleted":{"type":["array","null"],"items":{"type":"string"}},"networksDeleted":{"type":["array","null"],"items":{"type":"string"}},"spaceReclaimed":{"type":"integer","format":"int64","minimum":0},"success":{"type":"boolean"},"volumeSpaceReclaimed":{"type":"integer","format":"int64","minimum":0},"volumesDeleted":{"type":["array","null"],"items":{"type":"string"}}},"required":["spaceReclaimed","success"],"additionalProperties":false},
      "SystemPruneBuildCacheOptions":{"type":"object","properties":{"mode":{"type":"string"},"until":{"type":"string"}},"required":["mode"],"additionalProperties":false},
      "SystemPruneContainersOptions":{"type":"object","properties":{"mode":{"type":"string"},"until":{"type":"string"}},"required":["mode"],"additionalProperties":false},
      "SystemPruneImagesOptions":{"type":"object","properties":{"mode":{"type":"string"},"until":{"type":"string"}},"required":["mode"],"additionalProperties":false},
      "SystemPruneNetworksOptions":{"type":"object","properties":{"mode":{"type":"string"},"until":{"type":"string"}},"required":["mode"],"additionalProperties":false},
      "SystemPruneVolumesOptions":{"type":"object","properties":{"mode":{"type":"string"}},"required":["mode"],"additionalProperties":false},
      "TemplateCreateRegistryRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"description":{"type":"string"},"enabled":{"type":"boolean"},"name":{"type":"string"},"url":{"type":"string"}},"required":["name","url","description","enabled"],"additionalProperties":false},
      "TemplateCreateRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"content":{"type":"string"},"description":{"type":"string"},"envContent":{"type":"string"},"name":{"type":"string"}},"required":["name","description","content","envContent"],"additionalProperties":false},
      "TemplateDefaultTemplatesResponse":{"type":"object","properties":{"composeTemplate":{"type":"string"},"envTemplate":{"type":"string"},"swarmStackEnvTemplate":{"type":"string"},"swarmStackTemplate":{"type":"string"}},"required":["composeTemplate","swarmStackTemplate","swarmStackEnvTemplate","envTemplate"],"additionalProperties":false},
      "TemplatePaginatedResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/TemplateTemplate"}},"pagination":{"$ref":"#/components/schemas/BasePaginationResponse"},"success":{"type":"boolean"}},"required":["success","data","pagination"],"additionalProperties":false},
      "TemplateRemoteRegistry":{"type":"object","properties":{"$schema":{"type":"string"},"author":{"type":"string"},"description":{"type":"string"},"name":{"type":"string"},"templates":{"type":["array","null"],"items":{"$ref":"#/components/schemas/TemplateRemoteTemplate"}},"url":{"type":"string"},"version":{"type":"string"}},"required":["version","author","templates","name","description","url"],"additionalProperties":false},
      "TemplateRemoteTemplate":{"type":"object","properties":{"author":{"type":"string"},"compose_url":{"type":"string"},"description":{"type":"string"},"documentation_url":{"type":"string"},"env_url":{"type":"string"},"id":{"type":"string"},"name":{"type":"string"},"tags":{"type":["array","null"],"items":{"type":"string"}},"version":{"type":"string"}},"required":["version","author","compose_url","env_url","documentation_url","tags","id","name","description"],"additionalProperties":false},
      "TemplateSaveDefaultTemplatesRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"composeContent":{"type":"string"},"envContent":{"type":"string"}},"required":["composeContent","envContent"],"additionalProperties":false},
      "TemplateTemplate":{"type":"object","properties":{"content":{"type":"string"},"description":{"type":"string"},"envContent":{"type":"string"},"id":{"type":"string"},"isCustom":{"type":"boolean"},"isRemote":{"type":"boolean"},"metadata":{"$ref":"#/components/schemas/MetaTemplateMeta"},"name":{"type":"string"},"registry":{"$ref":"#/components/schemas/TemplateTemplateRegistry"},"registryId":{"type":"string"}},"required":["content","isCustom","isRemote","id","name","description"],"additionalProperties":false},
      "TemplateTemplateContent":{"type":"object","properties":{"content":{"type":"string"},"envContent":{"type":"string"},"envVariables":{"type":["array","null"],"items":{"$ref":"#/components/schemas/EnvVariable"}},"services":{"type":["array","null"],"items":{"type":"string"}},"template":{"$ref":"#/components/schemas/TemplateTemplate"}},"required":["template","content","envContent","services","envVariables"],"additionalProperties":false},
      "TemplateTemplateRegistry":{"type":"object","properties":{"description":{"type":"string"},"enabled":{"type":"boolean"},"id":{"type":"string"},"lastFetchError":{"type":"string"},"name":{"type":"string"},"url":{"type":"string"}},"required":["id","enabled","name","description","url"],"additionalProperties":false},
      "TemplateUpdateRegistryRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"description":{"type":"string"},"enabled":{"type":"boolean"},"name":{"type":"string"},"url":{"type":"string"}},"required":["name","url","description","enabled"],"additionalProperties":false},
      "TemplateUpdateRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"content":{"type":"string"},"description":{"type":"string"},"envContent":{"type":"string"},"name":{"type":"string"}},"required":["name","description","content","envContent"],"additionalProperties":false},
      "Ulimit":{"type":"object","properties":{"Hard":{"type":"integer","format":"int64"},"Name":{"type":"string"},"Soft":{"type":"integer","format":"int64"}},"required":["Name","Hard","Soft"],"additionalProperties":false},
      "UlimitsConfig":{"type":"object","properties":{"hard":{"type":"integer","format":"int64"},"single":{"type":"integer","format":"int64"},"soft":{"type":"integer","format":"int64"}},"additionalProperties":false},
      "UpdateConfig":{"type":"object","properties":{"delay":{"type":"integer","format":"int64"},"failure_action":{"type":"string"},"max_failure_ratio":{"type":"number","format":"float"},"monitor":{"type":"integer","format":"int64"},"order":{"type":"string"},"parallelism":{"type":"integer","format":"int64","minimum":0}},"additionalProperties":false},
      "UpdateContainerRegistryRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"awsAccessKeyId":{"type":["string","null"]},"awsRegion":{"type":["string","null"]},"awsSecretAccessKey":{"type":["string","null"]},"description":{"type":["string","null"]},"enabled":{"type":["boolean","null"]},"insecure":{"type":["boolean","null"]},"registryType":{"type":["string","null"]},"token":{"type":["string","null"]},"url":{"type":["string","null"]},"username":{"type":["string","null"]}},"required":["url","username","token","description","insecure","enabled","registryType","awsAccessKeyId","awsSecretAccessKey","awsRegion"],"additionalProperties":false},
      "UpdateGitRepositoryRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"authType":{"type":"string"},"description":{"type":"string"},"enabled":{"type":"boolean"},"name":{"type":"string"},"sshHostKeyVerification":{"type":"string"},"sshKey":{"type":"string"},"token":{"type":"string"},"url":{"type":"string"},"username":{"type":"string"}},"additionalProperties":false},
      "UpdaterOptions":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"dryRun":{"type":"boolean"},"forceUpdate":{"type":"boolean"},"resourceIds":{"type":["array","null"],"items":{"type":"string"}},"type":{"type":"string"}},"additionalProperties":false},
      "UpdaterResourceResult":{"type":"object","properties":{"details":{"type":"object","additionalProperties":{}},"error":{"type":"string"},"newImages":{"type":"object","additionalProperties":{"type":"string"}},"oldImages":{"type":"object","additionalProperties":{"type":"string"}},"resourceId":{"type":"string"},"resourceName":{"type":"string"},"resourceType":{"type":"string"},"status":{"type":"string"},"updateApplied":{"type":"boolean"},"updateAvailable":{"type":"boolean"}},"required":["resourceId","resourceType","status"],"additionalProperties":false},
      "UpdaterResult":{"type":"object","properties":{"checked":{"type":"integer","format":"int64"},"duration":{"type":"string"},"endTime":{"type":"string"},"failed":{"type":"integer","format":"int64"},"items":{"type":["array","null"],"items":{"$ref":"#/components/schemas/UpdaterResourceResult"}},"skipped":{"type":"integer","format":"int64"},"startTime":{"type":"string"},"success":{"type":"boolean"},"updated":{"type":"integer","format":"int64"}},"required":["checked","updated","skipped","failed","duration","items"],"additionalProperties":false},
      "UpdaterStatus":{"type":"object","properties":{"containerIds":{"type":["array","null"],"items":{"type":"string"}},"projectIds":{"type":["array","null"],"items":{"type":"string"}},"updatingContainers":{"type":"integer","format":"int64"},"updatingProjects":{"type":"integer","format":"int64"}},"required":["updatingContainers","updatingProjects","containerIds","projectIds"],"additionalProperties":false},
      "UpgradeCheckResultData":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"canUpgrade":{"type":"boolean"},"error":{"type":"boolean"},"message":{"type":"string"}},"required":["canUpgrade","error","message"],"additionalProperties":false},
      "UserCreateUser":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"displayName":{"type":"string","maxLength":255},"email":{"type":"string"},"locale":{"type":"string"},"password":{"type":"string","minLength":8},"roles":{"type":["array","null"],"items":{"type":"string"}},"username":{"type":"string","minLength":1,"maxLength":255}},"required":["username","password"],"additionalProperties":false},
      "UserPaginatedResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/UserUser"}},"pagination":{"$ref":"#/components/schemas/BasePaginationResponse"},"success":{"type":"boolean"}},"required":["success","data","pagination"],"additionalProperties":false},
      "UserUpdateUser":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"displayName":{"type":"string","maxLength":255},"email":{"type":"string"},"locale":{"type":"string"},"password":{"type":"string","minLength":8},"roles":{"type":["array","null"],"items":{"type":"string"}},"username":{"type":"string","minLength":1,"maxLength":255}},"additionalProperties":false},
      "UserUser":{"type":"object","properties":{"canDelete":{"type":"boolean"},"createdAt":{"type":"string"},"displayName":{"type":"string"},"email":{"type":"string"},"id":{"type":"string"},"locale":{"type":"string"},"oidcSubjectId":{"type":"string"},"requiresPasswordChange":{"type":"boolean"},"roles":{"type":["array","null"],"items":{"type":"string"}},"updatedAt":{"type":"string"},"username":{"type":"string"}},"required":["id","username","roles","canDelete","requiresPasswordChange"],"additionalProperties":false},
      "Value":{"type":"object","additionalProperties":false},
      "VersionCheck":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"currentVersion":{"type":"string"},"newestVersion":{"type":"string"},"releaseUrl":{"type":"string"},"updateAvailable":{"type":"boolean"}},"required":["currentVersion","updateAvailable"],"additionalProperties":false},
      "VersionInfo":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"buildTime":{"type":"string"},"currentDigest":{"type":"string"},"currentTag":{"type":"string"},"currentVersion":{"type":"string"},"displayVersion":{"type":"string"},"enabledFeatures":{"type":["array","null"],"items":{"type":"string"}},"goVersion":{"type":"string"},"isSemverVersion":{"type":"boolean"},"newestDigest":{"type":"string"},"newestVersion":{"type":"string"},"releaseNotes":{"type":"string"},"releaseUrl":{"type":"string"},"releasedAt":{"type":"string"},"revision":{"type":"string"},"shortRevision":{"type":"string"},"updateAvailable":{"type":"boolean"}},"required":["currentVersion","revision","shortRevision","goVersion","displayVersion","isSemverVersion","updateAvailable"],"additionalProperties":false},
      "VolumeBackup":{"type":"object","properties":{"createdAt":{"type":"string","format":"date-time"},"id":{"type":"string"},"size":{"type":"integer","format":"int64"},"updatedAt":{"type":"string","format":"date-time"},"volumeName":{"type":"string"}},"required":["volumeName","size","createdAt","id"],"additionalProperties":false},
      "VolumeBackupPaginatedResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/VolumeBackup"}},"pagination":{"$ref":"#/components/schemas/BasePaginationResponse"},"success":{"type":"boolean"},"warnings":{"type":["array","null"],"items":{"type":"string"}}},"required":["success","data","pagination"],"additionalProperties":false},
      "VolumeCreate":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"driver":{"type":"string"},"driverOpts":{"type":"object","additionalProperties":{"type":"string"}},"labels":{"type":"object","additionalProperties":{"type":"string"}},"name":{"type":"string","minLength":1}},"required":["name"],"additionalProperties":false},
      "VolumeFileEntry":{"type":"object","properties":{"isDirectory":{"type":"boolean"},"isSymlink":{"type":"boolean"},"linkTarget":{"type":"string"},"modTime":{"type":"string","format":"date-time"},"mode":{"type":"string"},"name":{"type":"string"},"path":{"type":"string"},"size":{"type":"integer","format":"int64"}},"required":["name","path","isDirectory","size","modTime","mode","isSymlink"],"additionalProperties":false},
      "VolumePaginatedResponse":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"counts":{"$ref":"#/components/schemas/VolumeUsageCountsData"},"data":{"type":["array","null"],"items":{"$ref":"#/components/schemas/VolumeVolume"}},"pagination":{"$ref":"#/components/schemas/BasePaginationResponse"},"success":{"type":"boolean"}},"required":["success","data","counts","pagination"],"additionalProperties":false},
      "VolumePruneReportData":{"type":"object","properties":{"spaceReclaimed":{"type":"integer","format":"int64","minimum":0},"volumesDeleted":{"type":["array","null"],"items":{"type":"string"}}},"required":["spaceReclaimed"],"additionalProperties":false},
      "VolumeSizeInfo":{"type":"object","properties":{"name":{"type":"string"},"refCount":{"type":"integer","format":"int64"},"size":{"type":"integer","format":"int64"}},"required":["name","size","refCount"],"additionalProperties":false},
      "VolumeUsageCountsData":{"type":"object","properties":{"inuse":{"type":"integer","format":"int64"},"total":{"type":"integer","format":"int64"},"unused":{"type":"integer","format":"int64"}},"required":["inuse","unused","total"],"additionalProperties":false},
      "VolumeUsageResponse":{"type":"object","properties":{"containers":{"type":["array","null"],"items":{"type":"string"}},"inUse":{"type":"boolean"}},"required":["inUse","containers"],"additionalProperties":false},
      "VolumeVolume":{"type":"object","properties":{"containers":{"type":["array","null"],"items":{"type":"string"}},"createdAt":{"type":"string"},"driver":{"type":"string"},"id":{"type":"string"},"inUse":{"type":"boolean"},"labels":{"type":"object","additionalProperties":{"type":"string"}},"mountpoint":{"type":"string"},"name":{"type":"string"},"options":{"type":"object","additionalProperties":{"type":"string"}},"scope":{"type":"string"},"size":{"type":"integer","format":"int64"},"usageData":{"$ref":"#/components/schemas/DockerVolumeUsageData"}},"required":["id","name","driver","mountpoint","scope","options","labels","createdAt","inUse","size","containers"],"additionalProperties":false},
      "VulnerabilityCVSSInfo":{"type":"object","properties":{"v2Score":{"type":"number","format":"double"},"v2Vector":{"type":"string"},"v3Score":{"type":"number","format":"double"},"v3Vector":{"type":"string"}},"additionalProperties":false},
      "VulnerabilityEnvironmentVulnerabilitySummary":{"type":"object","properties":{"scannedImages":{"type":"integer","format":"int64"},"summary":{"$ref":"#/components/schemas/VulnerabilitySeveritySummary"},"totalImages":{"type":"integer","format":"int64"}},"required":["totalImages","scannedImages"],"additionalProperties":false},
      "VulnerabilityIgnorePayload":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"createdBy":{"type":"string"},"imageId":{"type":"string"},"installedVersion":{"type":"string"},"pkgName":{"type":"string"},"reason":{"type":"string"},"vulnerabilityId":{"type":"string"}},"required":["imageId","vulnerabilityId","pkgName"],"additionalProperties":false},
      "VulnerabilityIgnoredVulnerability":{"type":"object","properties":{"createdAt":{"type":"string","format":"date-time"},"createdBy":{"type":"string"},"environmentId":{"type":"string"},"id":{"type":"string"},"imageId":{"type":"string"},"installedVersion":{"type":"string"},"pkgName":{"type":"string"},"reason":{"type":"string"},"vulnerabilityId":{"type":"string"}},"required":["id","environmentId","imageId","vulnerabilityId","pkgName","installedVersion","createdBy","createdAt"],"additionalProperties":false},
      "VulnerabilityScanResult":{"type":"object","properties":{"duration":{"type":"integer","format":"int64"},"error":{"type":"string"},"imageId":{"type":"string"},"imageName":{"type":"string"},"scanPhase":{"type":"string"},"scanTime":{"type":"string","format":"date-time"},"scannerVersion":{"type":"string"},"status":{"type":"string"},"summary":{"$ref":"#/components/schemas/VulnerabilitySeveritySummary"},"vulnerabilities":{"type":["array","null"],"items":{"$ref":"#/components/schemas/VulnerabilityVulnerability"}}},"required":["imageId","imageName","scanTime","status"],"additionalProperties":false},
      "VulnerabilityScanSummariesRequest":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"imageIds":{"type":["array","null"],"items":{"type":"string"}}},"required":["imageIds"],"additionalProperties":false},
      "VulnerabilityScanSummariesResponse":{"type":"object","properties":{"summaries":{"type":"object","additionalProperties":{"$ref":"#/components/schemas/VulnerabilityScanSummary"}}},"required":["summaries"],"additionalProperties":false},
      "VulnerabilityScanSummary":{"type":"object","properties":{"error":{"type":"string"},"imageId":{"type":"string"},"scanPhase":{"type":"string"},"scanTime":{"type":"string","format":"date-time"},"status":{"type":"string"},"summary":{"$ref":"#/components/schemas/VulnerabilitySeveritySummary"}},"required":["imageId","scanTime","status"],"additionalProperties":false},
      "VulnerabilitySeveritySummary":{"type":"object","properties":{"critical":{"type":"integer","format":"int64"},"high":{"type":"integer","format":"int64"},"low":{"type":"integer","format":"int64"},"medium":{"type":"integer","format":"int64"},"total":{"type":"integer","format":"int64"},"unknown":{"type":"integer","format":"int64"}},"required":["critical","high","medium","low","unknown","total"],"additionalProperties":false},
      "VulnerabilityVulnerability":{"type":"object","properties":{"cvss":{"$ref":"#/components/schemas/VulnerabilityCVSSInfo"},"description":{"type":"string"},"fixedVersion":{"type":"string"},"installedVersion":{"type":"string"},"lastModifiedDate":{"type":"string","format":"date-time"},"pkgName":{"type":"string"},"publishedDate":{"type":"string","format":"date-time"},"references":{"type":["array","null"],"items":{"type":"string"}},"severity":{"type":"string"},"title":{"type":"string"},"vulnerabilityId":{"type":"string"}},"required":["vulnerabilityId","pkgName","installedVersion","severity"],"additionalProperties":false},
      "VulnerabilityVulnerabilityWithImage":{"type":"object","properties":{"cvss":{"$ref":"#/components/schemas/VulnerabilityCVSSInfo"},"description":{"type":"string"},"fixedVersion":{"type":"string"},"imageId":{"type":"string"},"imageName":{"type":"string"},"installedVersion":{"type":"string"},"lastModifiedDate":{"type":"string","format":"date-time"},"pkgName":{"type":"string"},"publishedDate":{"type":"string","format":"date-time"},"references":{"type":["array","null"],"items":{"type":"string"}},"severity":{"type":"string"},"title":{"type":"string"},"vulnerabilityId":{"type":"string"}},"required":["imageId","imageName","vulnerabilityId","pkgName","installedVersion","severity"],"additionalProperties":false},
      "WebhookCreateInput":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"actionType":{"type":"string","enum":["update","start","stop","restart","redeploy","up","down","run","sync"]},"name":{"type":"string","minLength":1,"maxLength":255},"targetId":{"type":"string"},"targetType":{"type":"string","enum":["container","project","updater","gitops"]}},"required":["name","targetType","actionType","targetId"],"additionalProperties":false},
      "WebhookCreated":{"type":"object","properties":{"actionType":{"type":"string"},"createdAt":{"type":"string","format":"date-time"},"id":{"type":"string"},"name":{"type":"string"},"targetId":{"type":"string"},"targetType":{"type":"string"},"token":{"type":"string"}},"required":["id","name","token","targetType","actionType","targetId","createdAt"],"additionalProperties":false},
      "WebhookSummary":{"type":"object","properties":{"actionType":{"type":"string"},"createdAt":{"type":"string","format":"date-time"},"enabled":{"type":"boolean"},"environmentId":{"type":"string"},"id":{"type":"string"},"lastTriggeredAt":{"type":"string","format":"date-time"},"name":{"type":"string"},"targetId":{"type":"string"},"targetName":{"type":"string"},"targetType":{"type":"string"},"tokenPrefix":{"type":"string"}},"required":["id","name","tokenPrefix","targetType","actionType","targetId","environmentId","enabled","createdAt"],"additionalProperties":false},
      "WebhookUpdateInput":{"type":"object","properties":{"$schema":{"type":"string","format":"uri","readOnly":true},"enabled":{"type":"boolean"}},"required":["enabled"],"additionalProperties":false}
      }}}
  end: {by: server, at: 9ms}
- id: 1
  began: 66ms
  request:
    method: GET
    url: /health
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['88'], Content-Type: [application/json]}
    body: |
      {"$schema":"http://arcane.invalid/api/schemas/SystemHealthResponse.json","status":"UP"}
  end: {by: server}
- id: 2
  began: 68ms
  request:
    method: HEAD
    url: /health
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    duration: 1ms
  end: {by: server}
- id: 3
  began: 69ms
  request:
    method: GET
    url: /version
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['187'], Content-Type: [application/json]}
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/VersionCheck.json",
       "currentVersion": "v1.20.0",
       "updateAvailable": false,
       "releaseUrl": "https://github.com/getarcaneapp/arcane/releases/latest"
      }
  end: {by: server}
- id: 4
  began: 70ms
  request:
    method: GET
    url: /app-version
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['258'], Content-Type: [application/json]}
    duration: 2ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/VersionInfo.json",
       "currentVersion": "v1.20.0",
       "revision": "unknown",
       "shortRevision": "unknown",
       "goVersion": "go1.26.8",
       "buildTime": "unknown",
       "displayVersion": "v1.20.0",
       "isSemverVersion": true,
       "updateAvailable": false
      }
  end: {by: server}
- id: 5
  began: 72ms
  request:
    method: GET
    url: /auth/me
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['282'], Content-Type: [application/json]}
    duration: 175ms
    chunks: [{at: 1ms, bytes: 282}]
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseUser.json",
       "success": true,
       "data": {
        "id": "30689b78-3fc5-46ac-af3f-f93c3c5a5b61",
        "username": "arcane",
        "displayName": "Arcane Admin",
        "email": "admin@localhost",
        "roles": [
         "admin"
        ],
        "canDelete": false,
        "requiresPasswordChange": true
       }
      }
  end: {by: server}
- id: 6
  began: 249ms
  request:
    method: GET
    url: /environments
  response:
    code: 401
    headers: {Content-Length: ['155'], Content-Type: [application/problem+json]}
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Unauthorized",
       "status": 401,
       "detail": "Unauthorized: valid authentication required"
      }
  end: {by: server}
- id: 7
  began: 250ms
  request:
    method: GET
    url: /environments
  response:
    code: 401
    headers: {Content-Length: ['141'], Content-Type: [application/problem+json]}
    duration: 2ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Unauthorized",
       "status": 401,
       "detail": "Unauthorized: invalid API key"
      }
  end: {by: server}
- id: 8
  began: 253ms
  request:
    method: GET
    url: /environments/0/ws/system/stats
  response:
    code: 401
    headers: {Content-Length: ['75'], Content-Type: [application/json]}
    body: |
      {"message":"Authentication required","code":"UNAUTHORIZED","statusCode":0}
  end: {by: server}
- id: 9
  began: 254ms
  request:
    method: POST
    url: /auth/login
    headers: {Content-Type: [application/json]}
    body: '{"username":"fidelity-nobody","password":"__ARCANE_MASKED__"}'
  response:
    code: 401
    headers: {Content-Length: ['140'], Content-Type: [application/problem+json]}
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Unauthorized",
       "status": 401,
       "detail": "Invalid username or password"
      }
  end: {by: server}
- id: 10
  began: 255ms
  request:
    method: POST
    url: /auth/refresh
    headers: {Content-Type: [application/json]}
    body: '{"refreshToken":"__ARCANE_MASKED__"}'
  response:
    code: 401
    headers: {Content-Length: ['144'], Content-Type: [application/problem+json]}
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Unauthorized",
       "status": 401,
       "detail": "Invalid or expired refresh token"
      }
  end: {by: server}
- id: 11
  began: 255ms
  request:
    method: GET
    url: /environments/0/containers?limit=many
    headers: {Content-Type: [application/json]}
  response:
    code: 422
    headers: {Content-Length: ['218'], Content-Type: [application/problem+json]}
    duration: 191ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Unprocessable Entity",
       "status": 422,
       "detail": "validation failed",
       "errors": [
        {
         "message": "invalid integer",
         "location": "query.limit",
         "value": "many"
        }
       ]
      }
  end: {by: server}
- id: 12
  began: 447ms
  request:
    method: POST
    url: /environments/0/containers
    headers: {Content-Type: [application/json]}
  response:
    code: 400
    headers: {Content-Length: ['135'], Content-Type: [application/problem+json]}
    duration: 193ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Bad Request",
       "status": 400,
       "detail": "request body is required"
      }
  end: {by: server}
- id: 13
  began: 641ms
  request:
    method: POST
    url: /environments/0/containers
    headers: {Content-Type: [application/json]}
    body: '{"name":3,"colour":"red"}'
  response:
    code: 422
    headers: {Content-Length: ['417'], Content-Type: [application/problem+json]}
    duration: 180ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Unprocessable Entity",
       "status": 422,
       "detail": "validation failed",
       "errors": [
        {
         "message": "expected required property image to be present",
         "location": "body",
         "value": {
          "colour": "red",
          "name": 3
         }
        },
        {
         "message": "expected string",
         "location": "body.name",
         "value": 3
        },
        {
         "message": "unexpected property",
         "location": "body.colour",
         "value": {
          "colour": "red",
          "name": 3
         }
        }
       ]
      }
  end: {by: server}
- id: 14
  began: 821ms
  request:
    method: POST
    url: /environments/0/containers
    headers: {Content-Type: [application/json]}
    body: '{broken'
  response:
    code: 400
    headers: {Content-Length: ['254'], Content-Type: [application/problem+json]}
    duration: 176ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Bad Request",
       "status": 400,
       "detail": "validation failed",
       "errors": [
        {
         "message": "invalid character 'b' looking for beginning of object key string",
         "location": "body",
         "value": "{broken"
        }
       ]
      }
  end: {by: server}
- id: 15
  began: 998ms
  request:
    method: POST
    url: /environments/0/images/pull
    headers: {Content-Type: [application/json]}
    body: '{"imageName":""}'
  response:
    code: 422
    headers: {Content-Length: ['222'], Content-Type: [application/problem+json]}
    duration: 180ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Unprocessable Entity",
       "status": 422,
       "detail": "validation failed",
       "errors": [
        {
         "message": "expected length >= 1",
         "location": "body.imageName",
         "value": ""
        }
       ]
      }
  end: {by: server}
- id: 16
  began: 1.179s
  request:
    method: GET
    url: /environments?search=Local
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['343'], Content-Type: [application/json]}
    duration: 147ms
    scrubbed: true
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/EnvironmentPaginatedResponse.json",
       "success": true,
       "data": [
        {
         "id": "0",
         "name": "Local Docker",
         "apiUrl": "http://arcane.invalid",
         "status": "online",
         "enabled": true,
         "isEdge": false,
         "lastSeen": "2027-01-01T03:48:00.024688382Z"
        }
       ],
       "pagination": {
        "totalPages": 1,
        "totalItems": 1,
        "currentPage": 1,
        "itemsPerPage": 20
       }
      }
  end: {by: server}
- id: 17
  began: 1.327s
  request:
    method: GET
    url: /environments/0
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['260'], Content-Type: [application/json]}
    duration: 159ms
    scrubbed: true
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseEnvironment.json",
       "success": true,
       "data": {
        "id": "0",
        "name": "Local Docker",
        "apiUrl": "http://arcane.invalid",
        "status": "online",
        "enabled": true,
        "isEdge": false,
        "lastSeen": "2027-01-01T03:48:00.024688382Z"
       }
      }
  end: {by: server}
- id: 18
  began: 1.487s
  request:
    method: GET
    url: /environments/nowhere
    headers: {Content-Type: [application/json]}
  response:
    code: 404
    headers: {Content-Length: ['130'], Content-Type: [application/problem+json]}
    duration: 153ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Not Found",
       "status": 404,
       "detail": "Environment not found"
      }
  end: {by: server}
- id: 19
  began: 1.641s
  request:
    method: GET
    url: /environments/nowhere/containers
    headers: {Content-Type: [application/json]}
  response:
    code: 404
    headers: {Content-Length: ['59'], Content-Type: [application/json]}
    duration: 203ms
    body: |
      {"data":{"error":"Environment not found"},"success":false}
  end: {by: server}
- id: 20
  began: 1.845s
  request:
    method: PUT
    url: /environments/nowhere
    headers: {Content-Type: [application/json]}
    body: '{}'
  response:
    code: 500
    headers: {Content-Length: ['149'], Content-Type: [application/problem+json]}
    duration: 170ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "Failed to update environment"
      }
  end: {by: server}
- id: 21
  began: 2.015s
  request:
    method: DELETE
    url: /environments/nowhere
    headers: {Content-Type: [application/json]}
  response:
    code: 500
    headers: {Content-Length: ['172'], Content-Type: [application/problem+json]}
    duration: 194ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "Failed to delete environment: environment not found"
      }
  end: {by: server}
- id: 22
  began: 2.21s
  request:
    method: POST
    url: /environments/0/test
    headers: {Content-Type: [application/json]}
    body: '{}'
  response:
    code: 200
    headers: {Content-Length: ['115'], Content-Type: [application/json]}
    duration: 156ms
    body: |
      {"$schema":"http://arcane.invalid/api/schemas/BaseApiResponseTest.json","success":true,"data":{"status":"online"}}
  end: {by: server}
- id: 23
  began: 2.367s
  request:
    method: GET
    url: /environments/0/version
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['290'], Content-Type: [application/json]}
    duration: 163ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseInfo.json",
       "success": true,
       "data": {
        "currentVersion": "v1.20.0",
        "revision": "unknown",
        "shortRevision": "unknown",
        "goVersion": "go1.26.8",
        "buildTime": "unknown",
        "displayVersion": "v1.20.0",
        "isSemverVersion": true,
        "updateAvailable": false
       }
      }
  end: {by: server}
- id: 24
  began: 2.531s
  request:
    method: POST
    url: /environments
    headers: {Content-Type: [application/json]}
    body: '{"name":"fidelity","apiUrl":"http://agent.invalid","enabled":false,"useApiKey":true}'
  response:
    code: 200
    headers: {Content-Length: ['287'], Content-Type: [application/json]}
    duration: 335ms
    scrubbed: true
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseEnvironmentWithApiKey.json",
       "success": true,
       "data": {
        "id": "9223d5b7-9ec6-40ad-9504-13afafe16112",
        "name": "fidelity",
        "apiUrl": "http://agent.invalid",
        "status": "pending",
        "enabled": false,
        "isEdge": false,
        "apiKey": "__ARCANE_MASKED__"
       }
      }
  end: {by: server}
- id: 25
  began: 2.867s
  request:
    method: GET
    url: /environments/9223d5b7-9ec6-40ad-9504-13afafe16112/containers
    headers: {Content-Type: [application/json]}
  response:
    code: 400
    headers: {Content-Length: ['61'], Content-Type: [application/json]}
    duration: 154ms
    body: |
      {"data":{"error":"Environment is disabled"},"success":false}
  end: {by: server}
- id: 26
  began: 3.022s
  request:
    method: PUT
    url: /environments/9223d5b7-9ec6-40ad-9504-13afafe16112
    headers: {Content-Type: [application/json]}
    body: '{"name":"fidelity-renamed"}'
  response:
    code: 200
    headers: {Content-Length: ['256'], Content-Type: [application/json]}
    duration: 164ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseEnvironment.json",
       "success": true,
       "data": {
        "id": "9223d5b7-9ec6-40ad-9504-13afafe16112",
        "name": "fidelity-renamed",
        "apiUrl": "http://agent.invalid",
        "status": "pending",
        "enabled": false,
        "isEdge": false
       }
      }
  end: {by: server}
- id: 27
  began: 3.187s
  request:
    method: DELETE
    url: /environments/9223d5b7-9ec6-40ad-9504-13afafe16112
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['153'], Content-Type: [application/json]}
    duration: 161ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseMessageResponse.json",
       "success": true,
       "data": {
        "message": "Environment deleted successfully"
       }
      }
  end: {by: server}
- id: 28
  began: 3.349s
  request:
    method: GET
    url: /environments/9223d5b7-9ec6-40ad-9504-13afafe16112
    headers: {Content-Type: [application/json]}
  response:
    code: 404
    headers: {Content-Length: ['130'], Content-Type: [application/problem+json]}
    duration: 175ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Not Found",
       "status": 404,
       "detail": "Environment not found"
      }
  end: {by: server}
- id: 29
  began: 3.525s
  request:
    method: POST
    url: /environments/0/images/pull
    headers: {Content-Type: [application/json]}
    body: '{"imageName":"127.0.0.1:5000/demo/base:1.0"}'
  response:
    code: 200
    headers: {Content-Type: [application/x-json-stream]}
    duration: 216ms
    chunks: [{at: 0s, bytes: 47}, {at: 2ms, bytes: 93}, {at: 2ms, bytes: 74}]
    body: |
      {"status":"Pulling from demo/base","id":"1.0"}
      {"status":"Digest: sha256:d81998d98b627ff76f750e1ddad59583486a254a452ebe12368f4844249fb8ea"}
      {"status":"Status: Image is up to date for 127.0.0.1:5000/demo/base:1.0"}
  end: {by: server, at: 6ms}
- id: 30
  began: 3.748s
  request:
    method: POST
    url: /environments/0/images/pull
    headers: {Content-Type: [application/json]}
    body: '{"imageName":"127.0.0.1:5000/demo/missing:1.0"}'
  response:
    code: 200
    headers: {Content-Length: ['198'], Content-Type: [application/x-json-stream]}
    duration: 206ms
    indented: true
    body: |
      {
       "error": "failed to initiate image pull for 127.0.0.1:5000/demo/missing:1.0: Error response from daemon: manifest for 127.0.0.1:5000/demo/missing:1.0 not found: manifest unknown: manifest unknown"
      }
  end: {by: server}
- id: 31
  began: 3.955s
  request:
    method: POST
    url: /environments/0/images/upload
    headers: {Content-Type: [multipart/form-data; boundary=cassette-boundary]}
    body: "--cassette-boundary\r\nCassette-File: sha256:bba79a8c1f9079a95a3220af29770423d53f7371f6a6c46aff56c50085968843 bytes=4608\r\nContent-Disposition: form-data; filename=fidelity.tar; name=file\r\nContent-Type: application/octet-stream\r\n\r\n\r\n--cassette-boundary--\r\n"
  response:
    code: 200
    headers: {Content-Length: ['569'], Content-Type: [application/json]}
    duration: 416ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseLoadResult.json",
       "success": true,
       "data": {
        "stream": "{\"status\":\"Loading layer\",\"progressDetail\":{\"current\":1024,\"total\":1024},\"progress\":\"[==================================================\\u003e]  1.024kB/1.024kB\",\"id\":\"5f70bf18a086\"}\n{\"status\":\"Loading layer\",\"progressDetail\":{\"current\":1024,\"total\":1024},\"progress\":\"[==================================================\\u003e]  1.024kB/1.024kB\",\"id\":\"5f70bf18a086\"}\n{\"stream\":\"Loaded image: fidelity:1.0\\n\"}\n"
       }
      }
  end: {by: server}
- id: 32
  began: 4.372s
  request:
    method: POST
    url: /environments/0/images/upload
    headers: {Content-Type: [multipart/form-data; boundary=cassette-boundary]}
    body: "--cassette-boundary\r\nContent-Disposition: form-data; filename=junk.tar; name=file\r\nContent-Type: application/octet-stream\r\n\r\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\n\r\n--cassette-boundary--\r\n"
  response:
    code: 500
    headers: {Content-Length: ['246'], Content-Type: [application/problem+json]}
    duration: 257ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "Failed to load image: failed to read load response: Error processing tar file(exit status 1): archive/tar: invalid tar header"
      }
  end: {by: server}
- id: 33
  began: 4.631s
  request:
    method: POST
    url: /environments/0/images/upload
    headers: {Content-Type: [multipart/form-data; boundary=cassette-boundary]}
    body: "--cassette-boundary\r\nContent-Disposition: form-data; filename=notes.txt; name=file\r\nContent-Type: application/octet-stream\r\n\r\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\n\r\n--cassette-boundary--\r\n"
  response:
    code: 400
    headers: {Content-Length: ['205'], Content-Type: [application/problem+json]}
    duration: 192ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Bad Request",
       "status": 400,
       "detail": "Invalid file format. Only Docker image tar archives are allowed (.tar, .tar.gz, .tgz, .tar.xz)"
      }
  end: {by: server}
- id: 34
  began: 4.824s
  request:
    method: GET
    url: /environments/0/images?search=fidelity
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['432'], Content-Type: [application/json]}
    duration: 191ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ImagePaginatedResponse.json",
       "success": true,
       "data": [
        {
         "id": "sha256:30aa1c8b5cbdff32518745e66260f1be7e3681281b538537e9e17f7feaed7325",
         "repoTags": [
          "fidelity:1.0"
         ],
         "repoDigests": null,
         "created": 1767225600,
         "size": 0,
         "virtualSize": -1,
         "labels": null,
         "inUse": false,
         "repo": "fidelity",
         "tag": "1.0"
        }
       ],
       "pagination": {
        "totalPages": 1,
        "totalItems": 1,
        "currentPage": 1,
        "itemsPerPage": 20,
        "grandTotalItems": 4
       }
      }
  end: {by: server}
- id: 35
  began: 5.015s
  request:
    method: GET
    url: /environments/0/images/counts
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['176'], Content-Type: [application/json]}
    duration: 146ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ImageUsageCountsResponse.json",
       "success": true,
       "data": {
        "imagesInuse": 3,
        "imagesUnused": 1,
        "totalImages": 4,
        "totalImageSize": 9687197
       }
      }
  end: {by: server}
- id: 36
  began: 5.162s
  request:
    method: GET
    url: /environments/0/images/fidelity:1.0
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['1006'], Content-Type: [application/json]}
    duration: 150ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseDetailSummary.json",
       "success": true,
       "data": {
        "id": "sha256:30aa1c8b5cbdff32518745e66260f1be7e3681281b538537e9e17f7feaed7325",
        "repoTags": [
         "fidelity:1.0"
        ],
        "repoDigests": null,
        "comment": "",
        "created": "2026-01-01T00:00:00Z",
        "author": "",
        "config": {
         "env": [
          "PATH=/bin"
         ],
         "cmd": [
          "/bin/sh"
         ]
        },
        "architecture": "amd64",
        "os": "linux",
        "size": 0,
        "graphDriver": {
         "data": {
          "MergedDir": "/tmp/arcane-lab/docker/overlay2/e14bfd0f5f0a5b565f292926eeadaafd158602180ba979bd2f1925a84d5d2cd5/merged",
          "UpperDir": "/tmp/arcane-lab/docker/overlay2/e14bfd0f5f0a5b565f292926eeadaafd158602180ba979bd2f1925a84d5d2cd5/diff",
          "WorkDir": "/tmp/arcane-lab/docker/overlay2/e14bfd0f5f0a5b565f292926eeadaafd158602180ba979bd2f1925a84d5d2cd5/work"
         },
         "name": "overlay2"
        },
        "rootFs": {
         "type": "layers",
         "layers": [
          "sha256:5f70bf18a086007016e948b04aed3b82103a36bea41755b6cddfaf10ace3c6ef"
         ]
        },
        "metadata": {
         "lastTagTime": ""
        },
        "descriptor": {
         "mediaType": "application/vnd.oci.image.index.v1+json",
         "digest": "",
         "size": 0
        }
       }
      }
  end: {by: server}
- id: 37
  began: 5.313s
  request:
    method: GET
    url: /environments/0/images/fidelity:1.0/vulnerabilities
    headers: {Content-Type: [application/json]}
  response:
    code: 404
    headers: {Content-Length: ['137'], Content-Type: [application/problem+json]}
    duration: 138ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Not Found",
       "status": 404,
       "detail": "Vulnerability scan not found"
      }
  end: {by: server}
- id: 38
  began: 5.453s
  request:
    method: DELETE
    url: /environments/0/images/fidelity:1.0
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['147'], Content-Type: [application/json]}
    duration: 193ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseMessageResponse.json",
       "success": true,
       "data": {
        "message": "Image removed successfully"
       }
      }
  end: {by: server}
- id: 39
  began: 5.647s
  request:
    method: GET
    url: /environments/0/images/fidelity:1.0
    headers: {Content-Type: [application/json]}
  response:
    code: 404
    headers: {Content-Length: ['229'], Content-Type: [application/problem+json]}
    duration: 161ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Not Found",
       "status": 404,
       "detail": "Image not found: inspect not found: Error response from daemon: no such image: fidelity:1.0: No such image: fidelity:1.0"
      }
  end: {by: server}
- id: 40
  began: 5.808s
  request:
    method: DELETE
    url: /environments/0/images/fidelity:1.0
    headers: {Content-Type: [application/json]}
  response:
    code: 500
    headers: {Content-Length: ['224'], Content-Type: [application/problem+json]}
    duration: 225ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "Failed to remove image: failed to remove image: Error response from daemon: No such image: fidelity:1.0"
      }
  end: {by: server}
- id: 41
  began: 6.034s
  request:
    method: GET
    url: /environments/0/image-updates/summary
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['172'], Content-Type: [application/json]}
    duration: 141ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseSummary.json",
       "success": true,
       "data": {
        "totalImages": 3,
        "imagesWithUpdates": 0,
        "digestUpdates": 0,
        "errorsCount": 0
       }
      }
  end: {by: server}
- id: 42
  began: 6.176s
  request:
    method: GET
    url: /environments/0/image-updates/check
    headers: {Content-Type: [application/json]}
  response:
    code: 400
    headers: {Content-Length: ['147'], Content-Type: [application/problem+json]}
    duration: 156ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Bad Request",
       "status": 400,
       "detail": "imageRef query parameter is required"
      }
  end: {by: server}
- id: 43
  began: 6.333s
  request:
    method: GET
    url: /environments/0/updater/status
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['177'], Content-Type: [application/json]}
    duration: 142ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseStatus.json",
       "success": true,
       "data": {
        "updatingContainers": 0,
        "updatingProjects": 0,
        "containerIds": [],
        "projectIds": []
       }
      }
  end: {by: server}
- id: 44
  began: 6.476s
  request:
    method: POST
    url: /environments/0/images/build
    headers: {Content-Type: [application/json]}
    body: '{"contextDir":"/builds/nowhere","tags":["fidelity:2.0"]}'
  response:
    code: 200
    headers: {Content-Length: ['85'], Content-Type: [application/x-json-stream]}
    duration: 174ms
    body: |
      {"error":"build context not found: stat /builds/nowhere: no such file or directory"}
  end: {by: server}
- id: 45
  began: 6.651s
  request:
    method: GET
    url: /environments/0/images/builds/nowhere
    headers: {Content-Type: [application/json]}
  response:
    code: 404
    headers: {Content-Length: ['124'], Content-Type: [application/problem+json]}
    duration: 158ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Not Found",
       "status": 404,
       "detail": "build not found"
      }
  end: {by: server}
- id: 46
  began: 6.81s
  request:
    method: POST
    url: /environments/0/builds/browse/mkdir?path=fidelity
    headers: {Content-Type: [application/json]}
  response:
    code: 204
    duration: 153ms
  end: {by: server}
- id: 47
  began: 6.964s
  request:
    method: POST
    url: /environments/0/builds/browse/upload?path=fidelity
    headers: {Content-Type: [multipart/form-data; boundary=cassette-boundary]}
    body: "--cassette-boundary\r\nContent-Disposition: form-data; filename=notes.txt; name=file\r\nContent-Type: application/octet-stream\r\n\r\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\n\r\n--cassette-boundary--\r\n"
  response:
    code: 204
    duration: 194ms
  end: {by: server}
- id: 48
  began: 7.159s
  request:
    method: GET
    url: /environments/0/builds/browse?path=fidelity
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['268'], Content-Type: [application/json]}
    duration: 185ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseListFileEntry.json",
       "success": true,
       "data": [
        {
         "name": "notes.txt",
         "path": "/fidelity/notes.txt",
         "isDirectory": false,
         "size": 550,
         "modTime": "2027-01-01T03:48:51.416930093Z",
         "mode": "-rw-r--r--",
         "isSymlink": false
        }
       ]
      }
  end: {by: server}
- id: 49
  began: 7.346s
  request:
    method: GET
    url: /environments/0/builds/browse/content?path=fidelity/notes.txt
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['905'], Content-Type: [application/json]}
    duration: 236ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseBuildFileContentResponse.json",
       "success": true,
       "data": {
        "content": "cGxhaW4gdGV4dApwbGFpbiB0ZXh0CnBsYWluIHRleHQKcGxhaW4gdGV4dApwbGFpbiB0ZXh0CnBsYWluIHRleHQKcGxhaW4gdGV4dApwbGFpbiB0ZXh0CnBsYWluIHRleHQKcGxhaW4gdGV4dApwbGFpbiB0ZXh0CnBsYWluIHRleHQKcGxhaW4gdGV4dApwbGFpbiB0ZXh0CnBsYWluIHRleHQKcGxhaW4gdGV4dApwbGFpbiB0ZXh0CnBsYWluIHRleHQKcGxhaW4gdGV4dApwbGFpbiB0ZXh0CnBsYWluIHRleHQKcGxhaW4gdGV4dApwbGFpbiB0ZXh0CnBsYWluIHRleHQKcGxhaW4gdGV4dApwbGFpbiB0ZXh0CnBsYWluIHRleHQKcGxhaW4gdGV4dApwbGFpbiB0ZXh0CnBsYWluIHRleHQKcGxhaW4gdGV4dApwbGFpbiB0ZXh0CnBsYWluIHRleHQKcGxhaW4gdGV4dApwbGFpbiB0ZXh0CnBsYWluIHRleHQKcGxhaW4gdGV4dApwbGFpbiB0ZXh0CnBsYWluIHRleHQKcGxhaW4gdGV4dApwbGFpbiB0ZXh0CnBsYWluIHRleHQKcGxhaW4gdGV4dApwbGFpbiB0ZXh0CnBsYWluIHRleHQKcGxhaW4gdGV4dApwbGFpbiB0ZXh0CnBsYWluIHRleHQKcGxhaW4gdGV4dApwbGFpbiB0ZXh0Cg==",
        "mimeType": "text/plain; charset=utf-8"
       }
      }
  end: {by: server}
- id: 50
  began: 7.582s
  request:
    method: GET
    url: /environments/0/builds/browse/download?path=fidelity/notes.txt
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Disposition: [attachment; filename=notes.txt], Content-Length: ['550'], Content-Type: [application/octet-stream]}
    duration: 190ms
    body: 'error marshaling response'
  end: {by: error, reason: 'unexpected EOF', cause: cut}
- id: 51
  began: 7.773s
  request:
    method: DELETE
    url: /environments/0/builds/browse?path=fidelity
    headers: {Content-Type: [application/json]}
  response:
    code: 204
    duration: 152ms
  end: {by: server}
- id: 52
  began: 7.926s
  request:
    method: GET
    url: /environments/0/builds/browse/content?path=fidelity/notes.txt
    headers: {Content-Type: [application/json]}
  response:
    code: 500
    headers: {Content-Length: ['200'], Content-Type: [application/problem+json]}
    duration: 157ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "failed to stat file: stat /builds/fidelity/notes.txt: no such file or directory"
      }
  end: {by: server}
- id: 53
  began: 8.084s
  request:
    method: POST
    url: /environments/0/networks
    headers: {Content-Type: [application/json]}
    body: '{"name":"fidelity","options":{}}'
  response:
    code: 200
    headers: {Content-Length: ['175'], Content-Type: [application/json]}
    duration: 170ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/NetworkCreatedApiResponse.json",
       "success": true,
       "data": {
        "id": "e1a1884b255c39cd706b65d524ee6f3015ad76e23567ea3cabd6462c989efb7f"
       }
      }
  end: {by: server}
- id: 54
  began: 8.255s
  request:
    method: GET
    url: /environments/0/networks?search=fidelity
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['472'], Content-Type: [application/json]}
    duration: 156ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/NetworkPaginatedResponse.json",
       "success": true,
       "data": [
        {
         "id": "e1a1884b255c39cd706b65d524ee6f3015ad76e23567ea3cabd6462c989efb7f",
         "name": "fidelity",
         "driver": "bridge",
         "scope": "local",
         "created": "2027-01-01T03:48:52.505763281Z",
         "options": {},
         "labels": {},
         "inUse": false,
         "isDefault": false
        }
       ],
       "counts": {
        "inuse": 12,
        "unused": 2,
        "total": 14
       },
       "pagination": {
        "totalPages": 1,
        "totalItems": 1,
        "currentPage": 1,
        "itemsPerPage": 20,
        "grandTotalItems": 14
       }
      }
  end: {by: server}
- id: 55
  began: 8.411s
  request:
    method: GET
    url: /environments/0/networks/counts
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['134'], Content-Type: [application/json]}
    duration: 138ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/NetworkCountsApiResponse.json",
       "success": true,
       "data": {
        "inuse": 8,
        "unused": 2,
        "total": 14
       }
      }
  end: {by: server}
- id: 56
  began: 8.55s
  request:
    method: GET
    url: /environments/0/networks/topology
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Type: [application/json]}
    duration: 182ms
    scrubbed: true
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/NetworkTopologyApiResponse.json",
       "success": true,
       "data": {
        "nodes": [
         {
          "id": "f131fcfa9666d1e6d2c7606537b285f6db0621f0286a40cd3cdd3b1a3534934b",
          "name": "chatty",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "busybox"
          }
         },
         {
          "id": "ee9261b1ba447dc67647434b3f7bfd69770607e122a9e7898bccead336d164df",
          "name": "gitea-app-1",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "127.0.0.1:5000/demo/base:1.0"
          }
         },
         {
          "id": "9483314b3a8b77d05fd65f8ae3e91b73247ffd9eb299a99c59705b98f0c6d9ee",
          "name": "gitea-cache-1",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "127.0.0.1:5000/demo/base:1.0"
          }
         },
         {
          "id": "a6f9b21baae0fa1dc9123174f3cea71f4bcac514c9a3fa266b20d7908392f08a",
          "name": "gitea-db-1",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "127.0.0.1:5000/demo/base:1.0"
          }
         },
         {
          "id": "70ab0551408cf1d9e7bb7df693f0d0b1b40082e3edfca1b05402ebd97b1a934b",
          "name": "grafana-app-1",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "127.0.0.1:5000/demo/base:1.0"
          }
         },
         {
          "id": "738ea90f379da3cf0d0b0bc16a4cfb7add2728f3b99c5a9f60c23de5da67371b",
          "name": "grafana-cache-1",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "127.0.0.1:5000/demo/base:1.0"
          }
         },
         {
          "id": "1be649737fe01be6e6729ad4397b493bc07386fc9429f8eb93dac79eba652d72",
          "name": "grafana-db-1",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "127.0.0.1:5000/demo/base:1.0"
          }
         },
         {
          "id": "1ecc259f30cd8082dfc97fd04d78291b0f13e497a665f36af397dfee71d866cc",
          "name": "immich-app-1",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "127.0.0.1:5000/demo/base:1.0"
          }
         },
         {
          "id": "6a5b693f67da6861b48503e9a0b667ef368379cbbf5df91d0afa1ffe9513dd6c",
          "name": "immich-cache-1",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "127.0.0.1:5000/demo/base:1.0"
          }
         },
         {
          "id": "4fe94a0a600facd5a96635d3f4ea9609696b02b5a0a222ade4795cd9934444e2",
          "name": "immich-db-1",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "127.0.0.1:5000/demo/base:1.0"
          }
         },
         {
          "id": "ingress-sbox",
          "name": "ingress-endpoint",
          "type": "container",
          "metadata": {}
         },
         {
          "id": "a67204aafd83595328f1e128270510f456f4ca06588948b6d50022bcb186fd83",
          "name": "jellyfin-app-1",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "127.0.0.1:5000/demo/base:1.0"
          }
         },
         {
          "id": "b228b8f3ec38df0eb9f453e2de2451a122ea35b4f49c4c71c3ae439a8091a566",
          "name": "jellyfin-cache-1",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "127.0.0.1:5000/demo/base:1.0"
          }
         },
         {
          "id": "e0a042c6493adf1edbb6097e347e93d64131931fade7ea3632d6f6edd96ca724",
          "name": "jellyfin-db-1",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "127.0.0.1:5000/demo/base:1.0"
          }
         },
         {
          "id": "4a242c1e29d430a1f7962dbf69358f1c3f5d2262b44c2c457d02831dcc7db1ed",
          "name": "mealie-app-1",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "127.0.0.1:5000/demo/base:1.0"
          }
         },
         {
          "id": "635e744ade83b0f4653824978688351f2814bf76da286e3d56cca0e782d9b299",
          "name": "mealie-cache-1",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "127.0.0.1:5000/demo/base:1.0"
          }
         },
         {
          "id": "81f533732e130f81550ab413b7d3a7b43fe94f26e294c14d6a9d3654ea39b718",
          "name": "mealie-db-1",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "127.0.0.1:5000/demo/base:1.0"
          }
         },
         {
          "id": "7f50be3a1cae32981eaa8075a76577f9602cf0f19ee882b5821e4121936e96a3",
          "name": "nextcloud-app-1",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "127.0.0.1:5000/demo/base:1.0"
          }
         },
         {
          "id": "913dcca48183088d40713137dd83e308ce8521b76b363b0705d2528bfe0ae3d0",
          "name": "nextcloud-cache-1",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "127.0.0.1:5000/demo/base:1.0"
          }
         },
         {
          "id": "0a5e361bcf9565b4b8ecc94ee71fe40c32f094841b0520dd3a33010d3450ae41",
          "name": "nextcloud-db-1",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "127.0.0.1:5000/demo/base:1.0"
          }
         },
         {
          "id": "d2b6b8109fc8f0794fe6821076dc32a0a1d433764dd3b7d8b238518bcb0a98ab",
          "name": "noshell",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "noshell"
          }
         },
         {
          "id": "0c4d2da2e31f5178ebec17fc7953331eef8ade0db54d5fd36d215cb378f9f16b",
          "name": "paperless-app-1",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "127.0.0.1:5000/demo/base:1.0"
          }
         },
         {
          "id": "4a8adfac47af0615e67f5cdd3e6635f2355d3d0059447b2411ba1e046eb21300",
          "name": "paperless-cache-1",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "127.0.0.1:5000/demo/base:1.0"
          }
         },
         {
          "id": "5aeac0d5b5c2df767ded87c86eb071758f95d08cb57469c2912f6c27f6d222a8",
          "name": "paperless-db-1",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "127.0.0.1:5000/demo/base:1.0"
          }
         },
         {
          "id": "8c174bed598cd40a90be3cb403b4fdf971dbb3f197db87faad46ba44e34b488d",
          "name": "pinger.1.j29zfayo9gf53h9vpdr3a48ec",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "busybox:latest"
          }
         },
         {
          "id": "3e00a58d9ba897fa0c8b192318c43e01ac2e2efd5b28f06ed16f4e3ed611e517",
          "name": "shells",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "shells"
          }
         },
         {
          "id": "7f3d8575ec5ed0580e0538e5bc764945f0e77ca6e9669456e86c48b716459370",
          "name": "sick",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "busybox"
          }
         },
         {
          "id": "62db8c75b32870f972b836f43ba6474b7c1e1d556a3d23b2304d969e93c218d4",
          "name": "silent",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "busybox"
          }
         },
         {
          "id": "b2c41b8d6e438597a87e44d182a2c913ba7ee1531a4d4e652665c8ed4752a407",
          "name": "ticker",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "busybox"
          }
         },
         {
          "id": "f9ddf0c5378248310d649c1027f2fd4b4bd4d267ae1a50514c6946b3ef76dbb5",
          "name": "trace",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "busybox"
          }
         },
         {
          "id": "2a9d63b6e230bdd037855b71c735e4e5d0adf0c18568258014dbedb3fac11b59",
          "name": "vaultwarden-app-1",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "127.0.0.1:5000/demo/base:1.0"
          }
         },
         {
          "id": "13c2b824e0ab1b628c2a25fb16bcbf54e1b226f3869ad93bf27479dc7ac67c4f",
          "name": "vaultwarden-cache-1",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "127.0.0.1:5000/demo/base:1.0"
          }
         },
         {
          "id": "37f26e9da72c392e5469b7c695f49e9bc942ed4c2634984dd6ca81cd36bd6a71",
          "name": "vaultwarden-db-1",
          "type": "container",
          "metadata": {
           "status": "running",
           "image": "127.0.0.1:5000/demo/base:1.0"
          }
         },
         {
          "id": "6b866f7378afe5a73cf3931b780b0d4548e4c48462a107ae459486041b11c5c2",
          "name": "bridge",
          "type": "network",
          "metadata": {
           "driver": "bridge",
           "scope": "local",
           "isDefault": true
          }
         },
         {
          "id": "fed69ecddccb0d20b0f4b2d7f745df8efb81f0c4e868e2d31b4cce9e20a63401",
          "name": "docker_gwbridge",
          "type": "network",
          "metadata": {
           "driver": "bridge",
           "scope": "local"
          }
         },
         {
          "id": "e1a1884b255c39cd706b65d524ee6f3015ad76e23567ea3cabd6462c989efb7f",
          "name": "fidelity",
          "type": "network",
          "metadata": {
           "driver": "bridge",
           "scope": "local"
          }
         },
         {
          "id": "b62e81781e7656a67df3ee77308f8a63a1430b977dbff540c6aca7e3d429c6d8",
          "name": "gitea_default",
          "type": "network",
          "metadata": {
           "driver": "bridge",
           "scope": "local"
          }
         },
         {
          "id": "a797e2a4dbef6d592722c3b48d3bc630a6a135c25290708533005928a3494d12",
          "name": "grafana_default",
          "type": "network",
          "metadata": {
           "driver": "bridge",
           "scope": "local"
          }
         },
         {
          "id": "766cdce054ade1d757bfd73ea9e6e690709038627a100a8bcbc19c08f28c97bf",
          "name": "host",
          "type": "network",
          "metadata": {
           "driver": "host",
           "scope": "local",
           "isDefault": true
          }
         },
         {
          "id": "6c9d7dd700ab6e7b4b7c8ffc3caa644674cba9c8405ced7948abccc992420cf9",
          "name": "immich_default",
          "type": "network",
          "metadata": {
           "driver": "bridge",
           "scope": "local"
          }
         },
         {
          "id": "6ln3pwd08jsp3tr8njzotj6b2",
          "name": "ingress",
          "type": "network",
          "metadata": {
           "driver": "overlay",
           "scope": "swarm",
           "isDefault": true
          }
         },
         {
          "id": "11fe3bf7d745330cb2042c77ee445ddb0833a721decfc97d9c7971e1cb9aeeac",
          "name": "jellyfin_default",
          "type": "network",
          "metadata": {
           "driver": "bridge",
           "scope": "local"
          }
         },
         {
          "id": "6fa20b47f6d3eb51fade570ea47ea4af50eb0f6d0860a96f94894206840702a8",
          "name": "mealie_default",
          "type": "network",
          "metadata": {
           "driver": "bridge",
           "scope": "local"
          }
         },
         {
          "id": "391ea377f8fcf86407ce1a3c8e203b45556ba1b475306899444cf3748d17549f",
          "name": "nextcloud_default",
          "type": "network",
          "metadata": {
           "driver": "bridge",
           "scope": "local"
          }
         },
         {
          "id": "bd47ad5ba5f8a2d8ac819e00d276ede853c1341f21fd0e0583b2dd8c58b6539d",
          "name": "none",
          "type": "network",
          "metadata": {
           "driver": "null",
           "scope": "local",
           "isDefault": true
          }
         },
         {
          "id": "10f566fb070be247052387f07e9a88a0f847a42e6f203bcf6680ea78f4188714",
          "name": "paperless_default",
          "type": "network",
          "metadata": {
           "driver": "bridge",
           "scope": "local"
          }
         },
         {
          "id": "21a2f4f4fab7178a230f2c52c128e5fcdfe317f4bdfed33d84709a68ceb8b472",
          "name": "vaultwarden_default",
          "type": "network",
          "metadata": {
           "driver": "bridge",
           "scope": "local"
          }
         }
        ],
        "edges": [
         {
          "id": "10f566fb070be247052387f07e9a88a0f847a42e6f203bcf6680ea78f4188714:0c4d2da2e31f5178ebec17fc7953331eef8ade0db54d5fd36d215cb378f9f16b",
          "source": "10f566fb070be247052387f07e9a88a0f847a42e6f203bcf6680ea78f4188714",
          "target": "0c4d2da2e31f5178ebec17fc7953331eef8ade0db54d5fd36d215cb378f9f16b",
          "ipv4Address": "172.24.0.2/16"
         },
         {
          "id": "10f566fb070be247052387f07e9a88a0f847a42e6f203bcf6680ea78f4188714:4a8adfac47af0615e67f5cdd3e6635f2355d3d0059447b2411ba1e046eb21300",
          "source": "10f566fb070be247052387f07e9a88a0f847a42e6f203bcf6680ea78f4188714",
          "target": "4a8adfac47af0615e67f5cdd3e6635f2355d3d0059447b2411ba1e046eb21300",
          "ipv4Address": "172.24.0.4/16"
         },
         {
          "id": "10f566fb070be247052387f07e9a88a0f847a42e6f203bcf6680ea78f4188714:5aeac0d5b5c2df767ded87c86eb071758f95d08cb57469c2912f6c27f6d222a8",
          "source": "10f566fb070be247052387f07e9a88a0f847a42e6f203bcf6680ea78f4188714",
          "target": "5aeac0d5b5c2df767ded87c86eb071758f95d08cb57469c2912f6c27f6d222a8",
          "ipv4Address": "172.24.0.3/16"
         },
         {
          "id": "11fe3bf7d745330cb2042c77ee445ddb0833a721decfc97d9c7971e1cb9aeeac:a67204aafd83595328f1e128270510f456f4ca06588948b6d50022bcb186fd83",
          "source": "11fe3bf7d745330cb2042c77ee445ddb0833a721decfc97d9c7971e1cb9aeeac",
          "target": "a67204aafd83595328f1e128270510f456f4ca06588948b6d50022bcb186fd83",
          "ipv4Address": "172.21.0.2/16"
         },
         {
          "id": "11fe3bf7d745330cb2042c77ee445ddb0833a721decfc97d9c7971e1cb9aeeac:b228b8f3ec38df0eb9f453e2de2451a122ea35b4f49c4c71c3ae439a8091a566",
          "source": "11fe3bf7d745330cb2042c77ee445ddb0833a721decfc97d9c7971e1cb9aeeac",
          "target": "b228b8f3ec38df0eb9f453e2de2451a122ea35b4f49c4c71c3ae439a8091a566",
          "ipv4Address": "172.21.0.4/16"
         },
         {
          "id": "11fe3bf7d745330cb2042c77ee445ddb0833a721decfc97d9c7971e1cb9aeeac:e0a042c6493adf1edbb6097e347e93d64131931fade7ea3632d6f6edd96ca724",
          "source": "11fe3bf7d745330cb2042c77ee445ddb0833a721decfc97d9c7971e1cb9aeeac",
          "target": "e0a042c6493adf1edbb6097e347e93d64131931fade7ea3632d6f6edd96ca724",
          "ipv4Address": "172.21.0.3/16"
         },
         {
          "id": "21a2f4f4fab7178a230f2c52c128e5fcdfe317f4bdfed33d84709a68ceb8b472:13c2b824e0ab1b628c2a25fb16bcbf54e1b226f3869ad93bf27479dc7ac67c4f",
          "source": "21a2f4f4fab7178a230f2c52c128e5fcdfe317f4bdfed33d84709a68ceb8b472",
          "target": "13c2b824e0ab1b628c2a25fb16bcbf54e1b226f3869ad93bf27479dc7ac67c4f",
          "ipv4Address": "172.25.0.3/16"
         },
         {
          "id": "21a2f4f4fab7178a230f2c52c128e5fcdfe317f4bdfed33d84709a68ceb8b472:2a9d63b6e230bdd037855b71c735e4e5d0adf0c18568258014dbedb3fac11b59",
          "source": "21a2f4f4fab7178a230f2c52c128e5fcdfe317f4bdfed33d84709a68ceb8b472",
          "target": "2a9d63b6e230bdd037855b71c735e4e5d0adf0c18568258014dbedb3fac11b59",
          "ipv4Address": "172.25.0.2/16"
         },
         {
          "id": "21a2f4f4fab7178a230f2c52c128e5fcdfe317f4bdfed33d84709a68ceb8b472:37f26e9da72c392e5469b7c695f49e9bc942ed4c2634984dd6ca81cd36bd6a71",
          "source": "21a2f4f4fab7178a230f2c52c128e5fcdfe317f4bdfed33d84709a68ceb8b472",
          "target": "37f26e9da72c392e5469b7c695f49e9bc942ed4c2634984dd6ca81cd36bd6a71",
          "ipv4Address": "172.25.0.4/16"
         },
         {
          "id": "391ea377f8fcf86407ce1a3c8e203b45556ba1b475306899444cf3748d17549f:0a5e361bcf9565b4b8ecc94ee71fe40c32f094841b0520dd3a33010d3450ae41",
          "source": "391ea377f8fcf86407ce1a3c8e203b45556ba1b475306899444cf3748d17549f",
          "target": "0a5e361bcf9565b4b8ecc94ee71fe40c32f094841b0520dd3a33010d3450ae41",
          "ipv4Address": "172.23.0.2/16"
         },
         {
          "id": "391ea377f8fcf86407ce1a3c8e203b45556ba1b475306899444cf3748d17549f:7f50be3a1cae32981eaa8075a76577f9602cf0f19ee882b5821e4121936e96a3",
          "source": "391ea377f8fcf86407ce1a3c8e203b45556ba1b475306899444cf3748d17549f",
          "target": "7f50be3a1cae32981eaa8075a76577f9602cf0f19ee882b5821e4121936e96a3",
          "ipv4Address": "172.23.0.3/16"
         },
         {
          "id": "391ea377f8fcf86407ce1a3c8e203b45556ba1b475306899444cf3748d17549f:913dcca48183088d40713137dd83e308ce8521b76b363b0705d2528bfe0ae3d0",
          "source": "391ea377f8fcf86407ce1a3c8e203b45556ba1b475306899444cf3748d17549f",
          "target": "913dcca48183088d40713137dd83e308ce8521b76b363b0705d2528bfe0ae3d0",
          "ipv4Address": "172.23.0.4/16"
         },
         {
          "id": "6b866f7378afe5a73cf3931b780b0d4548e4c48462a107ae459486041b11c5c2:3e00a58d9ba897fa0c8b192318c43e01ac2e2efd5b28f06ed16f4e3ed611e517",
          "source": "6b866f7378afe5a73cf3931b780b0d4548e4c48462a107ae459486041b11c5c2",
          "target": "3e00a58d9ba897fa0c8b192318c43e01ac2e2efd5b28f06ed16f4e3ed611e517",
          "ipv4Address": "172.17.0.8/16"
         },
         {
          "id": "6b866f7378afe5a73cf3931b780b0d4548e4c48462a107ae459486041b11c5c2:62db8c75b32870f972b836f43ba6474b7c1e1d556a3d23b2304d969e93c218d4",
          "source": "6b866f7378afe5a73cf3931b780b0d4548e4c48462a107ae459486041b11c5c2",
          "target": "62db8c75b32870f972b836f43ba6474b7c1e1d556a3d23b2304d969e93c218d4",
          "ipv4Address": "172.17.0.4/16"
         },
         {
          "id": "6b866f7378afe5a73cf3931b780b0d4548e4c48462a107ae459486041b11c5c2:7f3d8575ec5ed0580e0538e5bc764945f0e77ca6e9669456e86c48b716459370",
          "source": "6b866f7378afe5a73cf3931b780b0d4548e4c48462a107ae459486041b11c5c2",
          "target": "7f3d8575ec5ed0580e0538e5bc764945f0e77ca6e9669456e86c48b716459370",
          "ipv4Address": "172.17.0.6/16"
         },
         {
          "id": "6b866f7378afe5a73cf3931b780b0d4548e4c48462a107ae459486041b11c5c2:8c174bed598cd40a90be3cb403b4fdf971dbb3f197db87faad46ba44e34b488d",
          "source": "6b866f7378afe5a73cf3931b780b0d4548e4c48462a107ae459486041b11c5c2",
          "target": "8c174bed598cd40a90be3cb403b4fdf971dbb3f197db87faad46ba44e34b488d",
          "ipv4Address": "172.17.0.9/16"
         },
         {
          "id": "6b866f7378afe5a73cf3931b780b0d4548e4c48462a107ae459486041b11c5c2:b2c41b8d6e438597a87e44d182a2c913ba7ee1531a4d4e652665c8ed4752a407",
          "source": "6b866f7378afe5a73cf3931b780b0d4548e4c48462a107ae459486041b11c5c2",
          "target": "b2c41b8d6e438597a87e44d182a2c913ba7ee1531a4d4e652665c8ed4752a407",
          "ipv4Address": "172.17.0.2/16"
         },
         {
          "id": "6b866f7378afe5a73cf3931b780b0d4548e4c48462a107ae459486041b11c5c2:d2b6b8109fc8f0794fe6821076dc32a0a1d433764dd3b7d8b238518bcb0a98ab",
          "source": "6b866f7378afe5a73cf3931b780b0d4548e4c48462a107ae459486041b11c5c2",
          "target": "d2b6b8109fc8f0794fe6821076dc32a0a1d433764dd3b7d8b238518bcb0a98ab",
          "ipv4Address": "172.17.0.7/16"
         },
         {
          "id": "6b866f7378afe5a73cf3931b780b0d4548e4c48462a107ae459486041b11c5c2:f131fcfa9666d1e6d2c7606537b285f6db0621f0286a40cd3cdd3b1a3534934b",
          "source": "6b866f7378afe5a73cf3931b780b0d4548e4c48462a107ae459486041b11c5c2",
          "target": "f131fcfa9666d1e6d2c7606537b285f6db0621f0286a40cd3cdd3b1a3534934b",
          "ipv4Address": "172.17.0.3/16"
         },
         {
          "id": "6b866f7378afe5a73cf3931b780b0d4548e4c48462a107ae459486041b11c5c2:f9ddf0c5378248310d649c1027f2fd4b4bd4d267ae1a50514c6946b3ef76dbb5",
          "source": "6b866f7378afe5a73cf3931b780b0d4548e4c48462a107ae459486041b11c5c2",
          "target": "f9ddf0c5378248310d649c1027f2fd4b4bd4d267ae1a50514c6946b3ef76dbb5",
          "ipv4Address": "172.17.0.5/16"
         },
         {
          "id": "6c9d7dd700ab6e7b4b7c8ffc3caa644674cba9c8405ced7948abccc992420cf9:1ecc259f30cd8082dfc97fd04d78291b0f13e497a665f36af397dfee71d866cc",
          "source": "6c9d7dd700ab6e7b4b7c8ffc3caa644674cba9c8405ced7948abccc992420cf9",
          "target": "1ecc259f30cd8082dfc97fd04d78291b0f13e497a665f36af397dfee71d866cc",
          "ipv4Address": "172.20.0.4/16"
         },
         {
          "id": "6c9d7dd700ab6e7b4b7c8ffc3caa644674cba9c8405ced7948abccc992420cf9:4fe94a0a600facd5a96635d3f4ea9609696b02b5a0a222ade4795cd9934444e2",
          "source": "6c9d7dd700ab6e7b4b7c8ffc3caa644674cba9c8405ced7948abccc992420cf9",
          "target": "4fe94a0a600facd5a96635d3f4ea9609696b02b5a0a222ade4795cd9934444e2",
          "ipv4Address": "172.20.0.2/16"
         },
         {
          "id": "6c9d7dd700ab6e7b4b7c8ffc3caa644674cba9c8405ced7948abccc992420cf9:6a5b693f67da6861b48503e9a0b667ef368379cbbf5df91d0afa1ffe9513dd6c",
          "source": "6c9d7dd700ab6e7b4b7c8ffc3caa644674cba9c8405ced7948abccc992420cf9",
          "target": "6a5b693f67da6861b48503e9a0b667ef368379cbbf5df91d0afa1ffe9513dd6c",
          "ipv4Address": "172.20.0.3/16"
         },
         {
          "id": "6fa20b47f6d3eb51fade570ea47ea4af50eb0f6d0860a96f94894206840702a8:4a242c1e29d430a1f7962dbf69358f1c3f5d2262b44c2c457d02831dcc7db1ed",
          "source": "6fa20b47f6d3eb51fade570ea47ea4af50eb0f6d0860a96f94894206840702a8",
          "target": "4a242c1e29d430a1f7962dbf69358f1c3f5d2262b44c2c457d02831dcc7db1ed",
          "ipv4Address": "172.22.0.2/16"
         },
         {
          "id": "6fa20b47f6d3eb51fade570ea47ea4af50eb0f6d0860a96f94894206840702a8:635e744ade83b0f4653824978688351f2814bf76da286e3d56cca0e782d9b299",
          "source": "6fa20b47f6d3eb51fade570ea47ea4af50eb0f6d0860a96f94894206840702a8",
          "target": "635e744ade83b0f4653824978688351f2814bf76da286e3d56cca0e782d9b299",
          "ipv4Address": "172.22.0.3/16"
         },
         {
          "id": "6fa20b47f6d3eb51fade570ea47ea4af50eb0f6d0860a96f94894206840702a8:81f533732e130f81550ab413b7d3a7b43fe94f26e294c14d6a9d3654ea39b718",
          "source": "6fa20b47f6d3eb51fade570ea47ea4af50eb0f6d0860a96f94894206840702a8",
          "target": "81f533732e130f81550ab413b7d3a7b43fe94f26e294c14d6a9d3654ea39b718",
          "ipv4Address": "172.22.0.4/16"
         },
         {
          "id": "6ln3pwd08jsp3tr8njzotj6b2:__ARCANE_MASKED__",
          "source": "6ln3pwd08jsp3tr8njzotj6b2",
          "target": "ingress-sbox",
          "ipv4Address": "10.0.0.2/24"
         },
         {
          "id": "a797e2a4dbef6d592722c3b48d3bc630a6a135c25290708533005928a3494d12:1be649737fe01be6e6729ad4397b493bc07386fc9429f8eb93dac79eba652d72",
          "source": "a797e2a4dbef6d592722c3b48d3bc630a6a135c25290708533005928a3494d12",
          "target": "1be649737fe01be6e6729ad4397b493bc07386fc9429f8eb93dac79eba652d72",
          "ipv4Address": "172.19.0.2/16"
         },
         {
          "id": "a797e2a4dbef6d592722c3b48d3bc630a6a135c25290708533005928a3494d12:70ab0551408cf1d9e7bb7df693f0d0b1b40082e3edfca1b05402ebd97b1a934b",
          "source": "a797e2a4dbef6d592722c3b48d3bc630a6a135c25290708533005928a3494d12",
          "target": "70ab0551408cf1d9e7bb7df693f0d0b1b40082e3edfca1b05402ebd97b1a934b",
          "ipv4Address": "172.19.0.4/16"
         },
         {
          "id": "a797e2a4dbef6d592722c3b48d3bc630a6a135c25290708533005928a3494d12:738ea90f379da3cf0d0b0bc16a4cfb7add2728f3b99c5a9f60c23de5da67371b",
          "source": "a797e2a4dbef6d592722c3b48d3bc630a6a135c25290708533005928a3494d12",
          "target": "738ea90f379da3cf0d0b0bc16a4cfb7add2728f3b99c5a9f60c23de5da67371b",
          "ipv4Address": "172.19.0.3/16"
         },
         {
          "id": "b62e81781e7656a67df3ee77308f8a63a1430b977dbff540c6aca7e3d429c6d8:9483314b3a8b77d05fd65f8ae3e91b73247ffd9eb299a99c59705b98f0c6d9ee",
          "source": "b62e81781e7656a67df3ee77308f8a63a1430b977dbff540c6aca7e3d429c6d8",
          "target": "9483314b3a8b77d05fd65f8ae3e91b73247ffd9eb299a99c59705b98f0c6d9ee",
          "ipv4Address": "172.18.0.4/16"
         },
         {
          "id": "b62e81781e7656a67df3ee77308f8a63a1430b977dbff540c6aca7e3d429c6d8:a6f9b21baae0fa1dc9123174f3cea71f4bcac514c9a3fa266b20d7908392f08a",
          "source": "b62e81781e7656a67df3ee77308f8a63a1430b977dbff540c6aca7e3d429c6d8",
          "target": "a6f9b21baae0fa1dc9123174f3cea71f4bcac514c9a3fa266b20d7908392f08a",
          "ipv4Address": "172.18.0.3/16"
         },
         {
          "id": "b62e81781e7656a67df3ee77308f8a63a1430b977dbff540c6aca7e3d429c6d8:ee9261b1ba447dc67647434b3f7bfd69770607e122a9e7898bccead336d164df",
          "source": "b62e81781e7656a67df3ee77308f8a63a1430b977dbff540c6aca7e3d429c6d8",
          "target": "ee9261b1ba447dc67647434b3f7bfd69770607e122a9e7898bccead336d164df",
          "ipv4Address": "172.18.0.2/16"
         },
         {
          "id": "fed69ecddccb0d20b0f4b2d7f745df8efb81f0c4e868e2d31b4cce9e20a63401:ingress-sbox",
          "source": "fed69ecddccb0d20b0f4b2d7f745df8efb81f0c4e868e2d31b4cce9e20a63401",
          "target": "ingress-sbox",
          "ipv4Address": "172.26.0.2/16"
         }
        ]
       }
      }
  end: {by: server}
- id: 57
  began: 8.734s
  request:
    method: POST
    url: /environments/0/volumes
    headers: {Content-Type: [application/json]}
    body: '{"name":"fidelity","labels":{"owner":"fidelity"}}'
  response:
    code: 200
    headers: {Content-Length: ['346'], Content-Type: [application/json]}
    duration: 192ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseVolume.json",
       "success": true,
       "data": {
        "id": "fidelity",
        "name": "fidelity",
        "driver": "local",
        "mountpoint": "/tmp/arcane-lab/docker/volumes/fidelity/_data",
        "scope": "local",
        "options": null,
        "labels": {
         "owner": "fidelity"
        },
        "createdAt": "2027-01-01T03:48:53Z",
        "inUse": false,
        "size": 0,
        "containers": []
       }
      }
  end: {by: server}
- id: 58
  began: 8.927s
  request:
    method: POST
    url: /environments/0/volumes
    headers: {Content-Type: [application/json]}
    body: '{"name":"no spaces"}'
  response:
    code: 500
    headers: {Content-Length: ['391'], Content-Type: [application/problem+json]}
    duration: 199ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "Failed to create volume: failed to create volume: Error response from daemon: create no spaces: \"no spaces\" includes invalid characters for a local volume name, only \"[a-zA-Z0-9][a-zA-Z0-9_.-]\" are allowed. If you intended to pass a host directory, use absolute path"
      }
  end: {by: server}
- id: 59
  began: 9.127s
  request:
    method: GET
    url: /environments/0/volumes/counts
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['147'], Content-Type: [application/json]}
    duration: 198ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseVolumeUsageCountsData.json",
       "success": true,
       "data": {
        "inuse": 24,
        "unused": 1,
        "total": 25
       }
      }
  end: {by: server}
- id: 60
  began: 9.326s
  request:
    method: GET
    url: /environments/0/volumes/sizes
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['1425'], Content-Type: [application/json]}
    duration: 189ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseListVolumeSizeInfo.json",
       "success": true,
       "data": [
        {
         "name": "jellyfin_app-data",
         "size": 0,
         "refCount": 1
        },
        {
         "name": "paperless_cache-data",
         "size": 0,
         "refCount": 1
        },
        {
         "name": "gitea_cache-data",
         "size": 0,
         "refCount": 1
        },
        {
         "name": "grafana_cache-data",
         "size": 0,
         "refCount": 1
        },
        {
         "name": "gitea_app-data",
         "size": 0,
         "refCount": 1
        },
        {
         "name": "fidelity",
         "size": 0,
         "refCount": 0
        },
        {
         "name": "jellyfin_cache-data",
         "size": 0,
         "refCount": 1
        },
        {
         "name": "vaultwarden_db-data",
         "size": 0,
         "refCount": 1
        },
        {
         "name": "mealie_cache-data",
         "size": 0,
         "refCount": 1
        },
        {
         "name": "mealie_app-data",
         "size": 0,
         "refCount": 1
        },
        {
         "name": "nextcloud_app-data",
         "size": 0,
         "refCount": 1
        },
        {
         "name": "jellyfin_db-data",
         "size": 0,
         "refCount": 1
        },
        {
         "name": "gitea_db-data",
         "size": 0,
         "refCount": 1
        },
        {
         "name": "immich_app-data",
         "size": 0,
         "refCount": 1
        },
        {
         "name": "nextcloud_db-data",
         "size": 0,
         "refCount": 1
        },
        {
         "name": "nextcloud_cache-data",
         "size": 0,
         "refCount": 1
        },
        {
         "name": "vaultwarden_app-data",
         "size": 0,
         "refCount": 1
        },
        {
         "name": "paperless_app-data",
         "size": 0,
         "refCount": 1
        },
        {
         "name": "vaultwarden_cache-data",
         "size": 0,
         "refCount": 1
        },
        {
         "name": "immich_cache-data",
         "size": 0,
         "refCount": 1
        },
        {
         "name": "grafana_app-data",
         "size": 0,
         "refCount": 1
        },
        {
         "name": "grafana_db-data",
         "size": 0,
         "refCount": 1
        },
        {
         "name": "mealie_db-data",
         "size": 0,
         "refCount": 1
        },
        {
         "name": "arcane-backups",
         "size": 86,
         "refCount": 0
        },
        {
         "name": "immich_db-data",
         "size": 0,
         "refCount": 1
        },
        {
         "name": "paperless_db-data",
         "size": 0,
         "refCount": 1
        }
       ]
      }
  end: {by: server}
- id: 61
  began: 9.516s
  request:
    method: POST
    url: /environments/0/containers
    headers: {Content-Type: [application/json]}
    indented: true
    body: |-
      {
       "name": "fidelity",
       "image": "127.0.0.1:5000/demo/base:1.0",
       "cmd": [
        "sh",
        "-c",
        "trap exit TERM; echo ready; echo warning >&2; sleep 1d & wait"
       ],
       "env": [
        "TZ=UTC"
       ],
       "volumes": [
        "fidelity:/data"
       ],
       "ports": {
        "80": "18990"
       },
       "networks": [
        "fidelity"
       ],
       "restartPolicy": "unless-stopped"
      }
  response:
    code: 200
    headers: {Content-Length: ['294'], Content-Type: [application/json]}
    duration: 722ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ContainerCreatedResponse.json",
       "success": true,
       "data": {
        "id": "4840b95aa0a266b8329cfe5fef5ef8347c9a599bb4a48bde402943b0d42af531",
        "name": "/fidelity",
        "image": "127.0.0.1:5000/demo/base:1.0",
        "status": "running",
        "created": "2027-01-01T03:48:53.926404731Z"
       }
      }
  end: {by: server}
- id: 62
  began: 10.239s
  request:
    method: POST
    url: /environments/0/containers
    headers: {Content-Type: [application/json]}
    body: '{"name":"fidelity","image":"127.0.0.1:5000/demo/base:1.0"}'
  response:
    code: 500
    headers: {Content-Length: ['425'], Content-Type: [application/problem+json]}
    duration: 243ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "Failed to create container: failed to create container: Error response from daemon: Conflict. The container name \"/fidelity\" is already in use by container \"4840b95aa0a266b8329cfe5fef5ef8347c9a599bb4a48bde402943b0d42af531\". You have to remove (or rename) that container to be able to reuse that name."
      }
  end: {by: server}
- id: 63
  began: 10.483s
  request:
    method: POST
    url: /environments/0/containers
    headers: {Content-Type: [application/json]}
    body: '{"name":"fidelity-absent","image":"127.0.0.1:5000/demo/missing:1.0"}'
  response:
    code: 500
    headers: {Content-Length: ['321'], Content-Type: [application/problem+json]}
    duration: 231ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "Failed to create container: failed to pull image 127.0.0.1:5000/demo/missing:1.0: Error response from daemon: manifest for 127.0.0.1:5000/demo/missing:1.0 not found: manifest unknown: manifest unknown"
      }
  end: {by: server}
- id: 64
  began: 10.715s
  request:
    method: POST
    url: /environments/0/containers
    headers: {Content-Type: [application/json]}
    body: '{"name":"fidelity-crash","image":"127.0.0.1:5000/demo/base:1.0","cmd":["sh","-c","echo fatal >&2; exit 3"]}'
  response:
    code: 200
    headers: {Content-Length: ['299'], Content-Type: [application/json]}
    duration: 863ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ContainerCreatedResponse.json",
       "success": true,
       "data": {
        "id": "6c60216eaaae80e038c8b954cebf1575b3a3bda7198fff231d7ebb2246c8859b",
        "name": "/fidelity-crash",
        "image": "127.0.0.1:5000/demo/base:1.0",
        "status": "exited",
        "created": "2027-01-01T03:48:55.209033788Z"
       }
      }
  end: {by: server}
- id: 65
  began: 13.579s
  request:
    method: GET
    url: /environments/0/containers?search=fidelity&sort=name
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Type: [application/json]}
    duration: 325ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ContainerPaginatedResponse.json",
       "success": true,
       "data": [
        {
         "id": "4840b95aa0a266b8329cfe5fef5ef8347c9a599bb4a48bde402943b0d42af531",
         "names": [
          "fidelity"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:7a5185cdfc24f6012434bc52aff7578ff8e78a5b9c6a6959d6a569e21cbd8fbc",
         "command": "sh -c 'trap exit TERM; echo ready; echo warning >&2; sleep 1d & wait'",
         "created": 1798775333,
         "ports": [
          {
           "ip": "0.0.0.0",
           "privatePort": 80,
           "publicPort": 18990,
           "type": "tcp"
          },
          {
           "ip": "::",
           "privatePort": 80,
           "publicPort": 18990,
           "type": "tcp"
          }
         ],
         "labels": {
          "com.arcane.created": "true"
         },
         "state": "running",
         "status": "Up 3 seconds",
         "hostConfig": {
          "networkMode": "default"
         },
         "networkSettings": {
          "networks": {
           "fidelity": {
            "ipamConfig": null,
            "macAddress": "02:42:c0:a8:30:02",
            "networkId": "e1a1884b255c39cd706b65d524ee6f3015ad76e23567ea3cabd6462c989efb7f",
            "endpointId": "de8af4883d110c8b45c2a5af94b02d32e833099c6e08ab45bb50f2ccb66500d5",
            "gateway": "192.168.48.1",
            "ipAddress": "192.168.48.2",
            "ipPrefixLen": 20
           }
          }
         },
         "mounts": [
          {
           "type": "volume",
           "name": "fidelity",
           "source": "/tmp/arcane-lab/docker/volumes/fidelity/_data",
           "destination": "/data",
           "driver": "local",
           "mode": "z",
           "rw": true
          }
         ],
         "updateInfo": {
          "hasUpdate": false,
          "updateType": "digest",
          "currentVersion": "1.0",
          "latestVersion": "1.0",
          "currentDigest": "sha256:d81998d98b627ff76f750e1ddad59583486a254a452ebe12368f4844249fb8ea",
          "latestDigest": "sha256:d81998d98b627ff76f750e1ddad59583486a254a452ebe12368f4844249fb8ea",
          "checkTime": "2027-01-01T03:46:12.163843285Z",
          "responseTimeMs": 0,
          "error": ""
         }
        },
        {
         "id": "6c60216eaaae80e038c8b954cebf1575b3a3bda7198fff231d7ebb2246c8859b",
         "names": [
          "fidelity-crash"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:7a5185cdfc24f6012434bc52aff7578ff8e78a5b9c6a6959d6a569e21cbd8fbc",
         "command": "sh -c 'echo fatal >&2; exit 3'",
         "created": 1798775335,
         "ports": [],
         "labels": {
          "com.arcane.created": "true"
         },
         "state": "exited",
         "status": "Exited (3) 2 seconds ago",
         "hostConfig": {
          "networkMode": "default"
         },
         "networkSettings": {
          "networks": {
           "bridge": {
            "ipamConfig": null,
            "networkId": "6b866f7378afe5a73cf3931b780b0d4548e4c48462a107ae459486041b11c5c2"
           }
          }
         },
         "mounts": [],
         "updateInfo": {
          "hasUpdate": false,
          "updateType": "digest",
          "currentVersion": "1.0",
          "latestVersion": "1.0",
          "currentDigest": "sha256:d81998d98b627ff76f750e1ddad59583486a254a452ebe12368f4844249fb8ea",
          "latestDigest": "sha256:d81998d98b627ff76f750e1ddad59583486a254a452ebe12368f4844249fb8ea",
          "checkTime": "2027-01-01T03:46:12.163843285Z",
          "responseTimeMs": 0,
          "error": ""
         }
        }
       ],
       "counts": {
        "runningContainers": 33,
        "stoppedContainers": 2,
        "totalContainers": 35
       },
       "pagination": {
        "totalPages": 1,
        "totalItems": 2,
        "currentPage": 1,
        "itemsPerPage": 20,
        "grandTotalItems": 35
       }
      }
  end: {by: server}
- id: 66
  began: 13.905s
  request:
    method: GET
    url: /environments/0/containers?search=nothing-has-this-name
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['282'], Content-Type: [application/json]}
    duration: 336ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ContainerPaginatedResponse.json",
       "success": true,
       "data": [],
       "counts": {
        "runningContainers": 33,
        "stoppedContainers": 2,
        "totalContainers": 35
       },
       "pagination": {
        "totalPages": 1,
        "totalItems": 0,
        "currentPage": 1,
        "itemsPerPage": 20,
        "grandTotalItems": 35
       }
      }
  end: {by: server}
- id: 67
  began: 14.242s
  request:
    method: GET
    url: /environments/0/containers/counts
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['173'], Content-Type: [application/json]}
    duration: 368ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ContainerStatusCountsResponse.json",
       "success": true,
       "data": {
        "runningContainers": 33,
        "stoppedContainers": 2,
        "totalContainers": 35
       }
      }
  end: {by: server}
- id: 68
  began: 14.611s
  request:
    method: GET
    url: /environments/0/containers/fidelity
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['1345'], Content-Type: [application/json]}
    duration: 349ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ContainerDetailsResponse.json",
       "success": true,
       "data": {
        "id": "4840b95aa0a266b8329cfe5fef5ef8347c9a599bb4a48bde402943b0d42af531",
        "name": "fidelity",
        "image": "127.0.0.1:5000/demo/base:1.0",
        "imageId": "sha256:7a5185cdfc24f6012434bc52aff7578ff8e78a5b9c6a6959d6a569e21cbd8fbc",
        "created": "2027-01-01T03:48:53.926404731Z",
        "state": {
         "status": "running",
         "running": true,
         "startedAt": "2027-01-01T03:48:54.495500391Z",
         "finishedAt": "0001-01-01T00:00:00Z"
        },
        "config": {
         "env": [
          "TZ=UTC",
          "PATH=/bin"
         ],
         "cmd": [
          "sh",
          "-c",
          "trap exit TERM; echo ready; echo warning >&2; sleep 1d & wait"
         ]
        },
        "hostConfig": {
         "restartPolicy": "unless-stopped"
        },
        "networkSettings": {
         "networks": {
          "fidelity": {
           "ipamConfig": null,
           "aliases": [
            "4840b95aa0a2"
           ],
           "macAddress": "02:42:c0:a8:30:02",
           "networkId": "e1a1884b255c39cd706b65d524ee6f3015ad76e23567ea3cabd6462c989efb7f",
           "endpointId": "de8af4883d110c8b45c2a5af94b02d32e833099c6e08ab45bb50f2ccb66500d5",
           "gateway": "192.168.48.1",
           "ipAddress": "192.168.48.2",
           "ipPrefixLen": 20
          }
         }
        },
        "ports": [
         {
          "ip": "0.0.0.0",
          "privatePort": 80,
          "publicPort": 18990,
          "type": "tcp"
         },
         {
          "ip": "::",
          "privatePort": 80,
          "publicPort": 18990,
          "type": "tcp"
         }
        ],
        "mounts": [
         {
          "type": "volume",
          "name": "fidelity",
          "source": "/tmp/arcane-lab/docker/volumes/fidelity/_data",
          "destination": "/data",
          "driver": "local",
          "mode": "z",
          "rw": true
         }
        ],
        "labels": {
         "com.arcane.created": "true"
        }
       }
      }
  end: {by: server}
- id: 69
  began: 14.961s
  request:
    method: GET
    url: /environments/0/containers/6c60216eaaae80e038c8b954cebf1575b3a3bda7198fff231d7ebb2246c8859b
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['805'], Content-Type: [application/json]}
    duration: 364ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ContainerDetailsResponse.json",
       "success": true,
       "data": {
        "id": "6c60216eaaae80e038c8b954cebf1575b3a3bda7198fff231d7ebb2246c8859b",
        "name": "fidelity-crash",
        "image": "127.0.0.1:5000/demo/base:1.0",
        "imageId": "sha256:7a5185cdfc24f6012434bc52aff7578ff8e78a5b9c6a6959d6a569e21cbd8fbc",
        "created": "2027-01-01T03:48:55.209033788Z",
        "state": {
         "status": "exited",
         "running": false,
         "exitCode": 3,
         "startedAt": "2027-01-01T03:48:55.667318053Z",
         "finishedAt": "2027-01-01T03:48:55.664365449Z"
        },
        "config": {
         "env": [
          "PATH=/bin"
         ],
         "cmd": [
          "sh",
          "-c",
          "echo fatal >&2; exit 3"
         ]
        },
        "hostConfig": {},
        "networkSettings": {
         "networks": {
          "bridge": {
           "ipamConfig": null,
           "networkId": "6b866f7378afe5a73cf3931b780b0d4548e4c48462a107ae459486041b11c5c2"
          }
         }
        },
        "ports": [],
        "mounts": [],
        "labels": {
         "com.arcane.created": "true"
        }
       }
      }
  end: {by: server}
- id: 70
  began: 15.327s
  request:
    method: GET
    url: /environments/0/containers/nowhere
    headers: {Content-Type: [application/json]}
  response:
    code: 404
    headers: {Content-Length: ['214'], Content-Type: [application/problem+json]}
    duration: 356ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Not Found",
       "status": 404,
       "detail": "Failed to retrieve container: container not found: Error response from daemon: No such container: nowhere"
      }
  end: {by: server}
- id: 71
  began: 15.684s
  request:
    method: GET
    url: /environments/0/ports?search=fidelity
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['777'], Content-Type: [application/json]}
    duration: 307ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/PortPaginatedResponse.json",
       "success": true,
       "data": [
        {
         "id": "4840b95aa0a266b8329cfe5fef5ef8347c9a599bb4a48bde402943b0d42af531:0.0.0.0:18990:80:tcp",
         "containerId": "4840b95aa0a266b8329cfe5fef5ef8347c9a599bb4a48bde402943b0d42af531",
         "containerName": "fidelity",
         "hostIp": "0.0.0.0",
         "hostPort": 18990,
         "containerPort": 80,
         "protocol": "tcp",
         "isPublished": true
        },
        {
         "id": "4840b95aa0a266b8329cfe5fef5ef8347c9a599bb4a48bde402943b0d42af531::::18990:80:tcp",
         "containerId": "4840b95aa0a266b8329cfe5fef5ef8347c9a599bb4a48bde402943b0d42af531",
         "containerName": "fidelity",
         "hostIp": "::",
         "hostPort": 18990,
         "containerPort": 80,
         "protocol": "tcp",
         "isPublished": true
        }
       ],
       "pagination": {
        "totalPages": 1,
        "totalItems": 2,
        "currentPage": 1,
        "itemsPerPage": 20,
        "grandTotalItems": 26
       }
      }
  end: {by: server}
- id: 72
  began: 15.991s
  request:
    method: GET
    url: /environments/0/networks/e1a1884b255c39cd706b65d524ee6f3015ad76e23567ea3cabd6462c989efb7f
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['1011'], Content-Type: [application/json]}
    duration: 288ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/NetworkInspectApiResponse.json",
       "success": true,
       "data": {
        "id": "e1a1884b255c39cd706b65d524ee6f3015ad76e23567ea3cabd6462c989efb7f",
        "name": "fidelity",
        "driver": "bridge",
        "scope": "local",
        "created": "2027-01-01T03:48:52.505763281Z",
        "enableIPv4": false,
        "enableIPv6": false,
        "ipam": {
         "driver": "default",
         "config": [
          {}
         ]
        },
        "internal": false,
        "attachable": false,
        "ingress": false,
        "configFrom": {
         "Network": ""
        },
        "configOnly": false,
        "containers": {
         "4840b95aa0a266b8329cfe5fef5ef8347c9a599bb4a48bde402943b0d42af531": {
          "Name": "fidelity",
          "EndpointID": "de8af4883d110c8b45c2a5af94b02d32e833099c6e08ab45bb50f2ccb66500d5",
          "MacAddress": "02:42:c0:a8:30:02",
          "IPv4Address": "192.168.48.2/20",
          "IPv6Address": ""
         }
        },
        "options": {},
        "labels": {},
        "containersList": [
         {
          "id": "4840b95aa0a266b8329cfe5fef5ef8347c9a599bb4a48bde402943b0d42af531",
          "name": "fidelity",
          "endpointId": "de8af4883d110c8b45c2a5af94b02d32e833099c6e08ab45bb50f2ccb66500d5",
          "ipv4Address": "192.168.48.2/20",
          "ipv6Address": "",
          "macAddress": "02:42:c0:a8:30:02"
         }
        ]
       }
      }
  end: {by: server}
- id: 73
  began: 16.28s
  request:
    method: GET
    url: /environments/0/volumes?search=fidelity
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['559'], Content-Type: [application/json]}
    duration: 338ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/VolumePaginatedResponse.json",
       "success": true,
       "data": [
        {
         "id": "fidelity",
         "name": "fidelity",
         "driver": "local",
         "mountpoint": "/tmp/arcane-lab/docker/volumes/fidelity/_data",
         "scope": "local",
         "options": null,
         "labels": {
          "owner": "fidelity"
         },
         "createdAt": "2027-01-01T03:48:53Z",
         "inUse": true,
         "size": 0,
         "containers": [
          "4840b95aa0a266b8329cfe5fef5ef8347c9a599bb4a48bde402943b0d42af531"
         ]
        }
       ],
       "counts": {
        "inuse": 25,
        "unused": 0,
        "total": 25
       },
       "pagination": {
        "totalPages": 1,
        "totalItems": 1,
        "currentPage": 1,
        "itemsPerPage": 20,
        "grandTotalItems": 25
       }
      }
  end: {by: server}
- id: 74
  began: 16.619s
  request:
    method: GET
    url: /environments/0/volumes/fidelity/usage
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['207'], Content-Type: [application/json]}
    duration: 405ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseVolumeUsageResponse.json",
       "success": true,
       "data": {
        "inUse": true,
        "containers": [
         "4840b95aa0a266b8329cfe5fef5ef8347c9a599bb4a48bde402943b0d42af531"
        ]
       }
      }
  end: {by: server}
- id: 75
  began: 17.025s
  request:
    method: GET
    url: /environments/0/ws/containers/fidelity/logs?follow=false
    socket: true
  response:
    code: 101
    duration: 355ms
  frames:
  - at: 11ms
    from: server
    data: 'ready'
  - at: 11ms
    from: server
    data: '[STDERR] warning'
  end: {by: client, at: 2.5s}
- id: 76
  began: 19.882s
  request:
    method: GET
    url: /environments/0/ws/containers/fidelity/logs?follow=false&format=json
    socket: true
  response:
    code: 101
    duration: 384ms
  frames:
  - at: 1ms
    from: server
    data: '{"seq":1,"level":"stdout","message":"ready","timestamp":"2027-01-01T03:49:04.529324964Z"}'
  - at: 1ms
    from: server
    data: '{"seq":2,"level":"stderr","message":"warning","timestamp":"2027-01-01T03:49:04.529328139Z"}'
  end: {by: client, at: 2.5s}
- id: 77
  began: 22.768s
  request:
    method: GET
    url: /environments/0/ws/containers/fidelity/logs?follow=false&format=json&batched=true&timestamps=true
    socket: true
  response:
    code: 101
    duration: 326ms
  frames:
  - at: 2ms
    from: server
    data: '[{"seq":1,"level":"stdout","message":"ready","timestamp":"2027-01-01T03:48:54.494488161Z"},{"seq":2,"level":"stderr","message":"warning","timestamp":"2027-01-01T03:48:54.494888488Z"}]'
  end: {by: client, at: 2.5s}
- id: 78
  began: 25.596s
  request:
    method: GET
    url: /environments/0/ws/containers/nowhere/logs?follow=false
    socket: true
  response:
    code: 101
    duration: 369ms
  frames:
  - at: 4ms
    from: server
    data: 'Failed to stream container logs: failed to inspect container for logs: Error response from daemon: No such container: nowhere'
  end: {by: client, at: 2.5s}
- id: 79
  began: 28.47s
  request:
    method: GET
    url: /environments/0/ws/containers/nowhere/logs?follow=false&format=json&batched=true
    socket: true
  response:
    code: 101
    duration: 346ms
  frames:
  - at: 1ms
    from: server
    data: '{"seq":1,"level":"error","message":"Failed to stream container logs: failed to inspect container for logs: Error response from daemon: No such container: nowhere","timestamp":"2027-01-01T03:49:13.079039013Z","service":"arcane"}'
  end: {by: client, at: 2.5s}
- id: 80
  began: 31.318s
  request:
    method: GET
    url: /environments/0/ws/containers/fidelity/stats
    socket: true
  response:
    code: 101
    duration: 329ms
  frames:
  - at: 6ms
    from: server
    data: '{"id":"4840b95aa0a266b8329cfe5fef5ef8347c9a599bb4a48bde402943b0d42af531","name":"/fidelity","read":"2027-01-01T03:49:15.911022757Z","cpu_stats":{"cpu_usage":{"total_usage":27129054,"percpu_usage":[17012655,10116399],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":4728250000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":1069056,"max_usage":4595712,"stats":{"active_anon":4096,"active_file":258048,"cache":598016,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":102400,"inactive_file":339968,"mapped_file":0,"pgfault":1254,"pgmajfault":2,"pgpgin":1034,"pgpgout":862,"rss":106496,"rss_huge":0,"total_active_anon":4096,"total_active_file":258048,"total_cache":598016,"total_dirty":0,"total_inactive_anon":102400,"total_inactive_file":339968,"total_mapped_file":0,"total_pgfault":1254,"total_pgmajfault":2,"total_pgpgin":1034,"total_pgpgout":862,"total_rss":106496,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1182,"rx_packets":13,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":2},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":548864},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":548864},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":548864},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":548864},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":548864},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":548864},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":548864},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":548864},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":483328},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":483328},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":483328},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":483328},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":483328},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":483328},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":483328},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":483328},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":729088}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":729088}}'
  - at: 1.008s
    from: server
    data: '{"id":"4840b95aa0a266b8329cfe5fef5ef8347c9a599bb4a48bde402943b0d42af531","name":"/fidelity","read":"2027-01-01T03:49:16.915605371Z","cpu_stats":{"cpu_usage":{"total_usage":27129054,"percpu_usage":[17012655,10116399],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":4730260000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":1069056,"max_usage":4595712,"stats":{"active_anon":4096,"active_file":258048,"cache":598016,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":102400,"inactive_file":339968,"mapped_file":0,"pgfault":1254,"pgmajfault":2,"pgpgin":1034,"pgpgout":862,"rss":106496,"rss_huge":0,"total_active_anon":4096,"total_active_file":258048,"total_cache":598016,"total_dirty":0,"total_inactive_anon":102400,"total_inactive_file":339968,"total_mapped_file":0,"total_pgfault":1254,"total_pgmajfault":2,"total_pgpgin":1034,"total_pgpgout":862,"total_rss":106496,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1182,"rx_packets":13,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":2},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T03:49:15.911022757Z","precpu_stats":{"cpu_usage":{"total_usage":27129054,"percpu_usage":[17012655,10116399],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":4728250000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":729088}}'
  - at: 2.014s
    from: server
    data: '{"id":"4840b95aa0a266b8329cfe5fef5ef8347c9a599bb4a48bde402943b0d42af531","name":"/fidelity","read":"2027-01-01T03:49:17.918897399Z","cpu_stats":{"cpu_usage":{"total_usage":27129054,"percpu_usage":[17012655,10116399],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":4732250000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":1069056,"max_usage":4595712,"stats":{"active_anon":4096,"active_file":258048,"cache":598016,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":102400,"inactive_file":339968,"mapped_file":0,"pgfault":1254,"pgmajfault":2,"pgpgin":1034,"pgpgout":862,"rss":106496,"rss_huge":0,"total_active_anon":4096,"total_active_file":258048,"total_cache":598016,"total_dirty":0,"total_inactive_anon":102400,"total_inactive_file":339968,"total_mapped_file":0,"total_pgfault":1254,"total_pgmajfault":2,"total_pgpgin":1034,"total_pgpgout":862,"total_rss":106496,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1182,"rx_packets":13,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":2},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T03:49:16.915605371Z","precpu_stats":{"cpu_usage":{"total_usage":27129054,"percpu_usage":[17012655,10116399],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":4730260000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":729088}}'
  end: {by: client, at: 2.5s}
- id: 81
  began: 34.149s
  request:
    method: GET
    url: /environments/0/ws/containers/nowhere/stats
    socket: true
  response:
    code: 101
    duration: 377ms
  end: {by: client, at: 2.5s}
- id: 82
  began: 37.028s
  request:
    method: GET
    url: /environments/0/ws/system/stats
    socket: true
  response:
    code: 101
    duration: 394ms
  frames:
  - at: 1.011s
    from: server
    data: |
      {"cpuUsage":100,"memoryUsage":1228152832,"memoryTotal":25273532416,"diskUsage":18406383616,"diskTotal":270553174016,"cpuCount":2,"architecture":"amd64","platform":"linux","hostname":"vm","gpuCount":0}
  - at: 1.999s
    from: server
    data: |
      {"cpuUsage":100,"memoryUsage":1228152832,"memoryTotal":25273532416,"diskUsage":18406383616,"diskTotal":270553174016,"cpuCount":2,"architecture":"amd64","platform":"linux","hostname":"vm","gpuCount":0}
  end: {by: client, at: 2.5s}
- id: 83
  began: 39.923s
  request:
    method: GET
    url: /environments/0/ws/containers/fidelity/terminal
    socket: true
  response:
    code: 101
    duration: 343ms
  frames:
  - at: 0s
    from: client
    data: |
      echo hello; exit
  - at: 118ms
    from: server
    binary: true
    data: "\r\n\r\nBusyBox v1.35.0 (Debian 1:1.35.0-4+deb12u1+b1) built-in shell (ash)\r\nEnter 'help' for a list of built-in commands.\r\n\r\n/ # \e[6n"
  - at: 118ms
    from: server
    binary: true
    data: "echo hello; exit\r\n"
  - at: 140ms
    from: server
    binary: true
    data: "hello\r\n"
  end: {by: server, at: 291ms}
- id: 84
  began: 40.56s
  request:
    method: GET
    url: /environments/0/ws/containers/fidelity/terminal?shell=/bin/nowhere
    socket: true
  response:
    code: 101
    duration: 419ms
  frames:
  - at: 122ms
    from: server
    binary: true
    data: "OCI runtime exec failed: exec failed: unable to start container process: exec: \"/bin/nowhere\": stat /bin/nowhere: no such file or directory: unknown\r\n"
  end: {by: server, at: 269ms}
- id: 85
  began: 41.249s
  request:
    method: GET
    url: /environments/0/ws/containers/fidelity-crash/terminal
    socket: true
  response:
    code: 101
    duration: 333ms
  frames:
  - at: 1ms
    from: server
    data: "Error creating exec: failed to create exec: Error response from daemon: Container 6c60216eaaae80e038c8b954cebf1575b3a3bda7198fff231d7ebb2246c8859b is not running\r\n"
  end: {by: server, at: 1ms}
- id: 86
  began: 41.584s
  request:
    method: PUT
    url: /environments/0/containers/4840b95aa0a266b8329cfe5fef5ef8347c9a599bb4a48bde402943b0d42af531/auto-update
    headers: {Content-Type: [application/json]}
    body: '{"enabled":true}'
  response:
    code: 200
    headers: {Content-Length: ['133'], Content-Type: [application/json]}
    duration: 312ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ContainerActionResponse.json",
       "success": true,
       "data": {
        "message": "Auto-update enabled"
       }
      }
  end: {by: server}
- id: 87
  began: 41.897s
  request:
    method: POST
    url: /environments/0/containers/4840b95aa0a266b8329cfe5fef5ef8347c9a599bb4a48bde402943b0d42af531/restart
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['146'], Content-Type: [application/json]}
    duration: 1.084s
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ContainerActionResponse.json",
       "success": true,
       "data": {
        "message": "Container restarted successfully"
       }
      }
  end: {by: server}
- id: 88
  began: 42.981s
  request:
    method: DELETE
    url: /environments/0/containers/4840b95aa0a266b8329cfe5fef5ef8347c9a599bb4a48bde402943b0d42af531
    headers: {Content-Type: [application/json]}
  response:
    code: 500
    headers: {Content-Length: ['369'], Content-Type: [application/problem+json]}
    duration: 238ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "Failed to delete container: failed to delete container: Error response from daemon: You cannot remove a running container 4840b95aa0a266b8329cfe5fef5ef8347c9a599bb4a48bde402943b0d42af531. Stop the container before attempting removal or force remove"
      }
  end: {by: server}
- id: 89
  began: 43.22s
  request:
    method: DELETE
    url: /environments/0/volumes/fidelity
    headers: {Content-Type: [application/json]}
  response:
    code: 500
    headers: {Content-Length: ['301'], Content-Type: [application/problem+json]}
    duration: 224ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "Failed to delete volume: failed to remove volume: Error response from daemon: remove fidelity: volume is in use - [4840b95aa0a266b8329cfe5fef5ef8347c9a599bb4a48bde402943b0d42af531]"
      }
  end: {by: server}
- id: 90
  began: 43.445s
  request:
    method: DELETE
    url: /environments/0/networks/e1a1884b255c39cd706b65d524ee6f3015ad76e23567ea3cabd6462c989efb7f
    headers: {Content-Type: [application/json]}
  response:
    code: 500
    headers: {Content-Length: ['336'], Content-Type: [application/problem+json]}
    duration: 208ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "Failed to remove network: failed to remove network: Error response from daemon: error while removing network: network fidelity id e1a1884b255c39cd706b65d524ee6f3015ad76e23567ea3cabd6462c989efb7f has active endpoints"
      }
  end: {by: server}
- id: 91
  began: 43.655s
  request:
    method: POST
    url: /environments/0/containers/4840b95aa0a266b8329cfe5fef5ef8347c9a599bb4a48bde402943b0d42af531/stop
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['144'], Content-Type: [application/json]}
    duration: 492ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ContainerActionResponse.json",
       "success": true,
       "data": {
        "message": "Container stopped successfully"
       }
      }
  end: {by: server}
- id: 92
  began: 44.147s
  request:
    method: POST
    url: /environments/0/containers/4840b95aa0a266b8329cfe5fef5ef8347c9a599bb4a48bde402943b0d42af531/start
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['144'], Content-Type: [application/json]}
    duration: 815ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ContainerActionResponse.json",
       "success": true,
       "data": {
        "message": "Container started successfully"
       }
      }
  end: {by: server}
- id: 93
  began: 44.963s
  request:
    method: POST
    url: /environments/0/containers/4840b95aa0a266b8329cfe5fef5ef8347c9a599bb4a48bde402943b0d42af531/redeploy
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['1358'], Content-Type: [application/json]}
    duration: 1.331s
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ContainerDetailsResponse.json",
       "success": true,
       "data": {
        "id": "b72bad3f0f1550fa4527cb297085d848f761f99a01e5830994225317c717eebe",
        "name": "fidelity",
        "image": "127.0.0.1:5000/demo/base:1.0",
        "imageId": "sha256:7a5185cdfc24f6012434bc52aff7578ff8e78a5b9c6a6959d6a569e21cbd8fbc",
        "created": "2027-01-01T03:49:29.7933473Z",
        "state": {
         "status": "running",
         "running": true,
         "startedAt": "2027-01-01T03:49:30.445851446Z",
         "finishedAt": "0001-01-01T00:00:00Z"
        },
        "config": {
         "env": [
          "TZ=UTC",
          "PATH=/bin"
         ],
         "cmd": [
          "sh",
          "-c",
          "trap exit TERM; echo ready; echo warning >&2; sleep 1d & wait"
         ]
        },
        "hostConfig": {
         "restartPolicy": "unless-stopped"
        },
        "networkSettings": {
         "networks": {
          "fidelity": {
           "ipamConfig": null,
           "aliases": [
            "4840b95aa0a2",
            "b72bad3f0f15"
           ],
           "macAddress": "02:42:c0:a8:30:02",
           "networkId": "e1a1884b255c39cd706b65d524ee6f3015ad76e23567ea3cabd6462c989efb7f",
           "endpointId": "c47e8b112a0c738810fee2e63d7880f3623abb535773c04a1f3382e051596280",
           "gateway": "192.168.48.1",
           "ipAddress": "192.168.48.2",
           "ipPrefixLen": 20
          }
         }
        },
        "ports": [
         {
          "ip": "0.0.0.0",
          "privatePort": 80,
          "publicPort": 18990,
          "type": "tcp"
         },
         {
          "ip": "::",
          "privatePort": 80,
          "publicPort": 18990,
          "type": "tcp"
         }
        ],
        "mounts": [
         {
          "type": "volume",
          "name": "fidelity",
          "source": "/tmp/arcane-lab/docker/volumes/fidelity/_data",
          "destination": "/data",
          "driver": "local",
          "mode": "z",
          "rw": true
         }
        ],
        "labels": {
         "com.arcane.created": "true"
        }
       }
      }
  end: {by: server}
- id: 94
  began: 46.295s
  request:
    method: POST
    url: /environments/0/containers/nowhere/start
    headers: {Content-Type: [application/json]}
  response:
    code: 500
    headers: {Content-Length: ['202'], Content-Type: [application/problem+json]}
    duration: 205ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "Failed to start container: Error response from daemon: No such container: nowhere"
      }
  end: {by: server}
- id: 95
  began: 46.501s
  request:
    method: POST
    url: /environments/0/containers/nowhere/stop
    headers: {Content-Type: [application/json]}
  response:
    code: 500
    headers: {Content-Length: ['201'], Content-Type: [application/problem+json]}
    duration: 245ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "Failed to stop container: Error response from daemon: No such container: nowhere"
      }
  end: {by: server}
- id: 96
  began: 46.747s
  request:
    method: POST
    url: /environments/0/containers/nowhere/restart
    headers: {Content-Type: [application/json]}
  response:
    code: 500
    headers: {Content-Length: ['204'], Content-Type: [application/problem+json]}
    duration: 335ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "Failed to restart container: Error response from daemon: No such container: nowhere"
      }
  end: {by: server}
- id: 97
  began: 47.083s
  request:
    method: POST
    url: /environments/0/containers/nowhere/redeploy
    headers: {Content-Type: [application/json]}
  response:
    code: 500
    headers: {Content-Length: ['234'], Content-Type: [application/problem+json]}
    duration: 245ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "Failed to redeploy container: failed to inspect container: Error response from daemon: No such container: nowhere"
      }
  end: {by: server}
- id: 98
  began: 47.328s
  request:
    method: POST
    url: /environments/0/containers/nowhere/update
    headers: {Content-Type: [application/json]}
  response:
    code: 500
    headers: {Content-Length: ['172'], Content-Type: [application/problem+json]}
    duration: 292ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "Failed to run updater: container not found: nowhere"
      }
  end: {by: server}
- id: 99
  began: 47.621s
  request:
    method: DELETE
    url: /environments/0/containers/b72bad3f0f1550fa4527cb297085d848f761f99a01e5830994225317c717eebe?force=true
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['144'], Content-Type: [application/json]}
    duration: 545ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ContainerActionResponse.json",
       "success": true,
       "data": {
        "message": "Container deleted successfully"
       }
      }
  end: {by: server}
- id: 100
  began: 48.167s
  request:
    method: DELETE
    url: /environments/0/containers/6c60216eaaae80e038c8b954cebf1575b3a3bda7198fff231d7ebb2246c8859b
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['144'], Content-Type: [application/json]}
    duration: 328ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ContainerActionResponse.json",
       "success": true,
       "data": {
        "message": "Container deleted successfully"
       }
      }
  end: {by: server}
- id: 101
  began: 48.495s
  request:
    method: DELETE
    url: /environments/0/containers/6c60216eaaae80e038c8b954cebf1575b3a3bda7198fff231d7ebb2246c8859b
    headers: {Content-Type: [application/json]}
  response:
    code: 500
    headers: {Content-Length: ['288'], Content-Type: [application/problem+json]}
    duration: 258ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "Failed to delete container: failed to delete container: Error response from daemon: No such container: 6c60216eaaae80e038c8b954cebf1575b3a3bda7198fff231d7ebb2246c8859b"
      }
  end: {by: server}
- id: 102
  began: 48.755s
  request:
    method: DELETE
    url: /environments/0/networks/e1a1884b255c39cd706b65d524ee6f3015ad76e23567ea3cabd6462c989efb7f
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['144'], Content-Type: [application/json]}
    duration: 357ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/NetworkMessageApiResponse.json",
       "success": true,
       "data": {
        "message": "Network removed successfully"
       }
      }
  end: {by: server}
- id: 103
  began: 49.112s
  request:
    method: GET
    url: /environments/0/networks/e1a1884b255c39cd706b65d524ee6f3015ad76e23567ea3cabd6462c989efb7f
    headers: {Content-Type: [application/json]}
  response:
    code: 404
    headers: {Content-Length: ['257'], Content-Type: [application/problem+json]}
    duration: 232ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Not Found",
       "status": 404,
       "detail": "Network not found: network not found: Error response from daemon: network e1a1884b255c39cd706b65d524ee6f3015ad76e23567ea3cabd6462c989efb7f not found"
      }
  end: {by: server}
- id: 104
  began: 49.345s
  request:
    method: DELETE
    url: /environments/0/networks/e1a1884b255c39cd706b65d524ee6f3015ad76e23567ea3cabd6462c989efb7f
    headers: {Content-Type: [application/json]}
  response:
    code: 500
    headers: {Content-Length: ['283'], Content-Type: [application/problem+json]}
    duration: 274ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "Failed to remove network: failed to remove network: Error response from daemon: network e1a1884b255c39cd706b65d524ee6f3015ad76e23567ea3cabd6462c989efb7f not found"
      }
  end: {by: server}
- id: 105
  began: 49.62s
  request:
    method: POST
    url: /environments/0/system/convert
    headers: {Content-Type: [application/json]}
    body: '{"dockerRunCommand":"docker run -d --name web -e TZ=UTC -p 80:80 nginx"}'
  response:
    code: 200
    headers: {Content-Length: ['276'], Content-Type: [application/json]}
    duration: 244ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/SystemConvertDockerRunResponse.json",
       "success": true,
       "dockerCompose": "services:\n  web:\n    image: nginx\n    container_name: web\n    ports:\n    - 80:80\n    environment:\n    - TZ=UTC\n",
       "envVars": "TZ=UTC",
       "serviceName": "web"
      }
  end: {by: server}
- id: 106
  began: 49.865s
  request:
    method: HEAD
    url: /environments/0/system/health
    headers: {Content-Type: [application/json]}
  response:
    code: 500
    duration: 295ms
  end: {by: server}
- id: 107
  began: 50.161s
  request:
    method: POST
    url: /environments/0/volumes/fidelity/backups
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['273'], Content-Type: [application/json]}
    duration: 1.489s
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseVolumeBackup.json",
       "success": true,
       "data": {
        "id": "fidelity-1798775374691783260-c1f24891",
        "updatedAt": "2027-01-01T03:49:35.70461084Z",
        "volumeName": "fidelity",
        "size": 86,
        "createdAt": "2027-01-01T03:49:35.704511032Z"
       }
      }
  end: {by: server}
- id: 108
  began: 51.651s
  request:
    method: GET
    url: /environments/0/volumes/fidelity/backups
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['376'], Content-Type: [application/json]}
    duration: 301ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/VolumeBackupPaginatedResponse.json",
       "success": true,
       "data": [
        {
         "id": "fidelity-1798775374691783260-c1f24891",
         "updatedAt": "2027-01-01T03:49:35.70461084Z",
         "volumeName": "fidelity",
         "size": 86,
         "createdAt": "2027-01-01T03:49:35.704511032Z"
        }
       ],
       "pagination": {
        "totalPages": 1,
        "totalItems": 1,
        "currentPage": 1,
        "itemsPerPage": 20,
        "grandTotalItems": 1
       }
      }
  end: {by: server}
- id: 109
  began: 51.953s
  request:
    method: GET
    url: /environments/0/volumes/backups/fidelity-1798775374691783260-c1f24891/files
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['106'], Content-Type: [application/json]}
    duration: 859ms
    body: |
      {"$schema":"http://arcane.invalid/api/schemas/BaseApiResponseListString.json","success":true,"data":[""]}
  end: {by: server}
- id: 110
  began: 52.813s
  request:
    method: GET
    url: /environments/0/volumes/backups/fidelity-1798775374691783260-c1f24891/has-path?path=nowhere
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['129'], Content-Type: [application/json]}
    duration: 919ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseBackupHasPathResponse.json",
       "success": true,
       "data": {
        "exists": false
       }
      }
  end: {by: server}
- id: 111
  began: 53.733s
  request:
    method: GET
    url: /environments/0/volumes/backups/fidelity-1798775374691783260-c1f24891/has-path
    headers: {Content-Type: [application/json]}
  response:
    code: 400
    headers: {Content-Length: ['127'], Content-Type: [application/problem+json]}
    duration: 246ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Bad Request",
       "status": 400,
       "detail": "path is required"
      }
  end: {by: server}
- id: 112
  began: 53.98s
  request:
    method: GET
    url: /environments/0/volumes/backups/fidelity-1798775374691783260-c1f24891/download
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Disposition: [attachment; filename=fidelity-1798775374691783260-c1f24891.tar.gz], Content-Length: ['86'], Content-Type: [application/x-gzip]}
    duration: 722ms
    file: sha256:d15ca8e63773b8ecfd74d9e8bd6c3b5288ae09014fb357cce657b9b32aa3abc0 bytes=86
  end: {by: server}
- id: 113
  began: 54.702s
  request:
    method: POST
    url: /environments/0/volumes/fidelity/backups/fidelity-1798775374691783260-c1f24891/restore-files
    headers: {Content-Type: [application/json]}
    body: '{"paths":[]}'
  response:
    code: 400
    headers: {Content-Length: ['129'], Content-Type: [application/problem+json]}
    duration: 219ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Bad Request",
       "status": 400,
       "detail": "paths are required"
      }
  end: {by: server}
- id: 114
  began: 54.922s
  request:
    method: POST
    url: /environments/0/volumes/fidelity/backups/nowhere/restore
    headers: {Content-Type: [application/json]}
  response:
    code: 500
    headers: {Content-Length: ['137'], Content-Type: [application/problem+json]}
    duration: 219ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "record not found"
      }
  end: {by: server}
- id: 115
  began: 55.142s
  request:
    method: POST
    url: /environments/0/volumes/fidelity/backups/fidelity-1798775374691783260-c1f24891/restore
    headers: {Content-Type: [application/json]}
  response:
    code: 500
    headers: {Content-Length: ['189'], Content-Type: [application/problem+json]}
    duration: 2.074s
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "restore container exited with code 1 (volume may be partially wiped)"
      }
  end: {by: server}
- id: 116
  began: 57.217s
  request:
    method: DELETE
    url: /environments/0/volumes/backups/fidelity-1798775374691783260-c1f24891
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['148'], Content-Type: [application/json]}
    duration: 697ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseMessageResponse.json",
       "success": true,
       "data": {
        "message": "Backup deleted successfully"
       }
      }
  end: {by: server}
- id: 117
  began: 57.915s
  request:
    method: GET
    url: /environments/0/volumes/fidelity/backups
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['377'], Content-Type: [application/json]}
    duration: 236ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/VolumeBackupPaginatedResponse.json",
       "success": true,
       "data": [
        {
         "id": "fidelity-1798775379655700740-f43cd771",
         "updatedAt": "2027-01-01T03:49:40.524630889Z",
         "volumeName": "fidelity",
         "size": 86,
         "createdAt": "2027-01-01T03:49:40.524532402Z"
        }
       ],
       "pagination": {
        "totalPages": 1,
        "totalItems": 1,
        "currentPage": 1,
        "itemsPerPage": 20,
        "grandTotalItems": 1
       }
      }
  end: {by: server}
- id: 118
  began: 58.152s
  request:
    method: DELETE
    url: /environments/0/volumes/backups/fidelity-1798775379655700740-f43cd771
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['148'], Content-Type: [application/json]}
    duration: 792ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseMessageResponse.json",
       "success": true,
       "data": {
        "message": "Backup deleted successfully"
       }
      }
  end: {by: server}
- id: 119
  began: 58.945s
  request:
    method: DELETE
    url: /environments/0/volumes/backups/fidelity-1798775379655700740-f43cd771
    headers: {Content-Type: [application/json]}
  response:
    code: 500
    headers: {Content-Length: ['137'], Content-Type: [application/problem+json]}
    duration: 242ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "record not found"
      }
  end: {by: server}
- id: 120
  began: 59.19s
  request:
    method: GET
    url: /environments/0/volumes/backups/fidelity-1798775379655700740-f43cd771/files
    headers: {Content-Type: [application/json]}
  response:
    code: 500
    headers: {Content-Length: ['137'], Content-Type: [application/problem+json]}
    duration: 290ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "record not found"
      }
  end: {by: server}
- id: 121
  began: 59.481s
  request:
    method: POST
    url: /environments/0/volumes/fidelity/backups/upload
    headers: {Content-Type: [multipart/form-data; boundary=cassette-boundary]}
    body: "--cassette-boundary\r\nContent-Disposition: form-data; filename=junk.tar.gz; name=file\r\nContent-Type: application/octet-stream\r\n\r\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\nplain text\n\r\n--cassette-boundary--\r\n"
  response:
    code: 500
    headers: {Content-Length: ['158'], Content-Type: [application/problem+json]}
    duration: 257ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "invalid archive: gzip: invalid header"
      }
  end: {by: server}
- id: 122
  began: 59.739s
  request:
    method: DELETE
    url: /environments/0/volumes/fidelity
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['148'], Content-Type: [application/json]}
    duration: 298ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseMessageResponse.json",
       "success": true,
       "data": {
        "message": "Volume removed successfully"
       }
      }
  end: {by: server}
- id: 123
  began: 1m0.038s
  request:
    method: GET
    url: /environments/0/volumes/fidelity
    headers: {Content-Type: [application/json]}
  response:
    code: 404
    headers: {Content-Length: ['201'], Content-Type: [application/problem+json]}
    duration: 210ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Not Found",
       "status": 404,
       "detail": "Volume not found: volume not found: Error response from daemon: get fidelity: no such volume"
      }
  end: {by: server}
- id: 124
  began: 1m0.248s
  request:
    method: GET
    url: /environments/0/volumes/fidelity/usage
    headers: {Content-Type: [application/json]}
  response:
    code: 500
    headers: {Content-Length: ['223'], Content-Type: [application/problem+json]}
    duration: 245ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "Failed to get volume usage: volume not found: Error response from daemon: get fidelity: no such volume"
      }
  end: {by: server}
- id: 125
  began: 1m0.495s
  request:
    method: DELETE
    url: /environments/0/volumes/fidelity
    headers: {Content-Type: [application/json]}
  response:
    code: 500
    headers: {Content-Length: ['227'], Content-Type: [application/problem+json]}
    duration: 251ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "Failed to delete volume: failed to remove volume: Error response from daemon: get fidelity: no such volume"
      }
  end: {by: server}
- id: 126
  began: 1m0.748s
  request:
    method: POST
    url: /environments/0/volumes/fidelity-misspelt/backups
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['290'], Content-Type: [application/json]}
    duration: 1.444s
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseVolumeBackup.json",
       "success": true,
       "data": {
        "id": "fidelity-misspelt-1798775385269800194-103f7016",
        "updatedAt": "2027-01-01T03:49:46.29590051Z",
        "volumeName": "fidelity-misspelt",
        "size": 87,
        "createdAt": "2027-01-01T03:49:46.29577988Z"
       }
      }
  end: {by: server}
- id: 127
  began: 1m2.193s
  request:
    method: DELETE
    url: /environments/0/volumes/backups/fidelity-misspelt-1798775385269800194-103f7016
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['148'], Content-Type: [application/json]}
    duration: 692ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseMessageResponse.json",
       "success": true,
       "data": {
        "message": "Backup deleted successfully"
       }
      }
  end: {by: server}
- id: 128
  began: 1m2.886s
  request:
    method: DELETE
    url: /environments/0/volumes/fidelity-misspelt
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['148'], Content-Type: [application/json]}
    duration: 244ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseMessageResponse.json",
       "success": true,
       "data": {
        "message": "Volume removed successfully"
       }
      }
  end: {by: server}
- id: 129
  began: 1m3.131s
  request:
    method: POST
    url: /environments/0/projects
    headers: {Content-Type: [application/json]}
    body: '{"name":"fidelity","composeContent":"services: ["}'
  response:
    code: 500
    headers: {Content-Length: ['280'], Content-Type: [application/problem+json]}
    duration: 228ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "Failed to create project: invalid compose file: failed to parse compose file: [1:11] sequence end token ']' not found\n>  1 | services: [\n                 ^\n"
      }
  end: {by: server}
- id: 130
  began: 1m3.36s
  request:
    method: POST
    url: /environments/0/projects
    headers: {Content-Type: [application/json]}
    indented: true
    body: |-
      {
       "name": "fidelity",
       "envContent": "GREETING=hello\n",
       "composeContent": "services:\n  web:\n    image: 127.0.0.1:5000/demo/base:1.0\n    command: [sh, -c, 'trap exit TERM; echo ready; sleep 1d & wait']\n    ports: ['18991:80']\n    volumes: ['data:/data']\n    environment: {GREETING: '${GREETING}'}\nvolumes:\n  data:\n"
      }
  response:
    code: 200
    headers: {Content-Length: ['405'], Content-Type: [application/json]}
    duration: 356ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseCreateReponse.json",
       "success": true,
       "data": {
        "id": "9086d826-db4c-4b0d-b0f6-037cf39e9c1a",
        "name": "fidelity",
        "dirName": "fidelity",
        "relativePath": "fidelity",
        "path": "/tmp/arcane-lab/data/projects/fidelity",
        "status": "stopped",
        "serviceCount": 0,
        "runningCount": 0,
        "isArchived": false,
        "createdAt": "2027-01-01T03:49:47Z",
        "updatedAt": "2027-01-01T03:49:47Z"
       }
      }
  end: {by: server}
- id: 131
  began: 1m3.716s
  request:
    method: GET
    url: /environments/0/projects/9086d826-db4c-4b0d-b0f6-037cf39e9c1a/runtime
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['884'], Content-Type: [application/json]}
    duration: 308ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseDetails.json",
       "success": true,
       "data": {
        "id": "9086d826-db4c-4b0d-b0f6-037cf39e9c1a",
        "name": "fidelity",
        "dirName": "fidelity",
        "relativePath": "fidelity",
        "path": "/tmp/arcane-lab/data/projects/fidelity",
        "composeFileName": "compose.yaml",
        "status": "stopped",
        "serviceCount": 1,
        "runningCount": 0,
        "isArchived": false,
        "createdAt": "2027-01-01T03:49:47Z",
        "updatedAt": "2027-01-01T03:49:47Z",
        "runtimeServices": [
         {
          "name": "web",
          "image": "127.0.0.1:5000/demo/base:1.0",
          "status": "stopped",
          "serviceConfig": {
           "command": [
            "sh",
            "-c",
            "trap exit TERM; echo ready; sleep 1d & wait"
           ],
           "entrypoint": null,
           "environment": {
            "GREETING": "hello"
           },
           "image": "127.0.0.1:5000/demo/base:1.0",
           "networks": {
            "default": null
           },
           "ports": [
            {
             "mode": "ingress",
             "target": 80,
             "published": "18991",
             "protocol": "tcp"
            }
           ],
           "volumes": [
            {
             "type": "volume",
             "source": "data",
             "target": "/data",
             "volume": {}
            }
           ]
          }
         }
        ]
       }
      }
  end: {by: server}
- id: 132
  began: 1m4.025s
  request:
    method: POST
    url: /environments/0/projects/9086d826-db4c-4b0d-b0f6-037cf39e9c1a/pull
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Type: [application/x-json-stream]}
    duration: 374ms
    chunks: [{at: 0s, bytes: 41}, {at: 89ms, bytes: 47}, {at: 92ms, bytes: 93}, {at: 93ms, bytes: 74}, {at: 111ms, bytes: 22}]
    body: |
      {"status":"starting project image pull"}
      {"status":"Pulling from demo/base","id":"1.0"}
      {"status":"Digest: sha256:d81998d98b627ff76f750e1ddad59583486a254a452ebe12368f4844249fb8ea"}
      {"status":"Status: Image is up to date for 127.0.0.1:5000/demo/base:1.0"}
      {"status":"complete"}
  end: {by: server, at: 112ms}
- id: 133
  began: 1m4.512s
  request:
    method: POST
    url: /environments/0/projects/9086d826-db4c-4b0d-b0f6-037cf39e9c1a/build
    headers: {Content-Type: [application/json]}
    body: '{}'
  response:
    code: 200
    headers: {Content-Type: [application/x-json-stream]}
    duration: 287ms
    chunks: [{at: 0s, bytes: 33}, {at: 25ms, bytes: 36}]
    body: |
      {"type":"build","phase":"begin"}
      {"type":"build","phase":"complete"}
  end: {by: server, at: 25ms}
- id: 134
  began: 1m4.826s
  request:
    method: POST
    url: /environments/0/projects/9086d826-db4c-4b0d-b0f6-037cf39e9c1a/up
    headers: {Content-Type: [application/json]}
    body: '{}'
  response:
    code: 200
    headers: {Content-Type: [application/x-json-stream]}
    duration: 357ms
    chunks: [{at: 0s, bytes: 34}, {at: 28ms, bytes: 34}, {at: 832ms, bytes: 122}, {at: 1.171s, bytes: 37}]
    body: |
      {"type":"deploy","phase":"begin"}
      {"phase":"begin","type":"deploy"}
      {"health":"","phase":"service_status","service":"web","state":"running","status":"Up Less than a second","type":"deploy"}
      {"type":"deploy","phase":"complete"}
  end: {by: server, at: 1.171s}
- id: 135
  began: 1m7.355s
  request:
    method: GET
    url: /environments/0/projects?search=fidelity
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['952'], Content-Type: [application/json]}
    duration: 283ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ProjectPaginatedResponse.json",
       "success": true,
       "data": [
        {
         "id": "9086d826-db4c-4b0d-b0f6-037cf39e9c1a",
         "name": "fidelity",
         "dirName": "fidelity",
         "relativePath": "fidelity",
         "path": "/tmp/arcane-lab/data/projects/fidelity",
         "status": "running",
         "serviceCount": 1,
         "runningCount": 1,
         "isArchived": false,
         "createdAt": "2027-01-01T03:49:47Z",
         "updatedAt": "2027-01-01T03:49:50Z",
         "runtimeServices": [
          {
           "name": "web",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "765d2fcd2c1619758875d8618ccaf53e39c98bd0f689e14309d30107db2c2fd3",
           "containerName": "fidelity-web-1",
           "ports": [
            "18991:80/tcp",
            "18991:80/tcp"
           ]
          }
         ],
         "updateInfo": {
          "status": "up_to_date",
          "hasUpdate": false,
          "imageCount": 1,
          "checkedImageCount": 1,
          "imagesWithUpdates": 0,
          "errorCount": 0,
          "imageRefs": [
           "127.0.0.1:5000/demo/base:1.0"
          ],
          "lastCheckedAt": "2027-01-01T03:49:48.763913829Z"
         }
        }
       ],
       "pagination": {
        "totalPages": 1,
        "totalItems": 1,
        "currentPage": 1,
        "itemsPerPage": 20
       }
      }
  end: {by: server}
- id: 136
  began: 1m7.639s
  request:
    method: GET
    url: /environments/0/projects/counts
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['184'], Content-Type: [application/json]}
    duration: 305ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseStatusCounts.json",
       "success": true,
       "data": {
        "runningProjects": 9,
        "stoppedProjects": 0,
        "totalProjects": 9,
        "archivedProjects": 0
       }
      }
  end: {by: server}
- id: 137
  began: 1m7.946s
  request:
    method: GET
    url: /environments/0/projects/9086d826-db4c-4b0d-b0f6-037cf39e9c1a
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['432'], Content-Type: [application/json]}
    duration: 297ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseDetails.json",
       "success": true,
       "data": {
        "id": "9086d826-db4c-4b0d-b0f6-037cf39e9c1a",
        "name": "fidelity",
        "dirName": "fidelity",
        "relativePath": "fidelity",
        "path": "/tmp/arcane-lab/data/projects/fidelity",
        "composeFileName": "compose.yaml",
        "status": "running",
        "serviceCount": 1,
        "runningCount": 1,
        "isArchived": false,
        "createdAt": "2027-01-01T03:49:47Z",
        "updatedAt": "2027-01-01T03:49:50Z"
       }
      }
  end: {by: server}
- id: 138
  began: 1m8.243s
  request:
    method: GET
    url: /environments/0/projects/9086d826-db4c-4b0d-b0f6-037cf39e9c1a/compose
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['1087'], Content-Type: [application/json]}
    duration: 318ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseDetails.json",
       "success": true,
       "data": {
        "id": "9086d826-db4c-4b0d-b0f6-037cf39e9c1a",
        "name": "fidelity",
        "dirName": "fidelity",
        "relativePath": "fidelity",
        "path": "/tmp/arcane-lab/data/projects/fidelity",
        "composeContent": "services:\n  web:\n    image: 127.0.0.1:5000/demo/base:1.0\n    command: [sh, -c, 'trap exit TERM; echo ready; sleep 1d & wait']\n    ports: ['18991:80']\n    volumes: ['data:/data']\n    environment: {GREETING: '${GREETING}'}\nvolumes:\n  data:\n",
        "composeFileName": "compose.yaml",
        "envContent": "GREETING=hello\n",
        "status": "running",
        "serviceCount": 1,
        "runningCount": 1,
        "isArchived": false,
        "createdAt": "2027-01-01T03:49:47Z",
        "updatedAt": "2027-01-01T03:49:50Z",
        "services": [
         {
          "command": [
           "sh",
           "-c",
           "trap exit TERM; echo ready; sleep 1d & wait"
          ],
          "entrypoint": null,
          "environment": {
           "GREETING": "hello"
          },
          "image": "127.0.0.1:5000/demo/base:1.0",
          "networks": {
           "default": null
          },
          "ports": [
           {
            "mode": "ingress",
            "target": 80,
            "published": "18991",
            "protocol": "tcp"
           }
          ],
          "volumes": [
           {
            "type": "volume",
            "source": "data",
            "target": "/data",
            "volume": {}
           }
          ]
         }
        ]
       }
      }
  end: {by: server}
- id: 139
  began: 1m8.562s
  request:
    method: GET
    url: /environments/0/projects/9086d826-db4c-4b0d-b0f6-037cf39e9c1a/runtime
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['1038'], Content-Type: [application/json]}
    duration: 350ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseDetails.json",
       "success": true,
       "data": {
        "id": "9086d826-db4c-4b0d-b0f6-037cf39e9c1a",
        "name": "fidelity",
        "dirName": "fidelity",
        "relativePath": "fidelity",
        "path": "/tmp/arcane-lab/data/projects/fidelity",
        "composeFileName": "compose.yaml",
        "status": "running",
        "serviceCount": 1,
        "runningCount": 1,
        "isArchived": false,
        "createdAt": "2027-01-01T03:49:47Z",
        "updatedAt": "2027-01-01T03:49:50Z",
        "runtimeServices": [
         {
          "name": "web",
          "image": "127.0.0.1:5000/demo/base:1.0",
          "status": "running",
          "containerId": "765d2fcd2c1619758875d8618ccaf53e39c98bd0f689e14309d30107db2c2fd3",
          "containerName": "fidelity-web-1",
          "ports": [
           "18991:80/tcp",
           "18991:80/tcp"
          ],
          "serviceConfig": {
           "command": [
            "sh",
            "-c",
            "trap exit TERM; echo ready; sleep 1d & wait"
           ],
           "entrypoint": null,
           "environment": {
            "GREETING": "hello"
           },
           "image": "127.0.0.1:5000/demo/base:1.0",
           "networks": {
            "default": null
           },
           "ports": [
            {
             "mode": "ingress",
             "target": 80,
             "published": "18991",
             "protocol": "tcp"
            }
           ],
           "volumes": [
            {
             "type": "volume",
             "source": "data",
             "target": "/data",
             "volume": {}
            }
           ]
          }
         }
        ]
       }
      }
  end: {by: server}
- id: 140
  began: 1m8.913s
  request:
    method: GET
    url: /environments/0/projects/9086d826-db4c-4b0d-b0f6-037cf39e9c1a/updates
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['1011'], Content-Type: [application/json]}
    duration: 347ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseDetails.json",
       "success": true,
       "data": {
        "id": "9086d826-db4c-4b0d-b0f6-037cf39e9c1a",
        "name": "fidelity",
        "dirName": "fidelity",
        "relativePath": "fidelity",
        "path": "/tmp/arcane-lab/data/projects/fidelity",
        "composeFileName": "compose.yaml",
        "status": "running",
        "serviceCount": 1,
        "runningCount": 1,
        "isArchived": false,
        "createdAt": "2027-01-01T03:49:47Z",
        "updatedAt": "2027-01-01T03:49:50Z",
        "services": [
         {
          "command": [
           "sh",
           "-c",
           "trap exit TERM; echo ready; sleep 1d & wait"
          ],
          "entrypoint": null,
          "environment": {
           "GREETING": "hello"
          },
          "image": "127.0.0.1:5000/demo/base:1.0",
          "networks": {
           "default": null
          },
          "ports": [
           {
            "mode": "ingress",
            "target": 80,
            "published": "18991",
            "protocol": "tcp"
           }
          ],
          "volumes": [
           {
            "type": "volume",
            "source": "data",
            "target": "/data",
            "volume": {}
           }
          ]
         }
        ],
        "updateInfo": {
         "status": "up_to_date",
         "hasUpdate": false,
         "imageCount": 1,
         "checkedImageCount": 1,
         "imagesWithUpdates": 0,
         "errorCount": 0,
         "imageRefs": [
          "127.0.0.1:5000/demo/base:1.0"
         ],
         "lastCheckedAt": "2027-01-01T03:49:48.763913829Z"
        }
       }
      }
  end: {by: server}
- id: 141
  began: 1m9.261s
  request:
    method: GET
    url: /environments/0/projects/fidelity
    headers: {Content-Type: [application/json]}
  response:
    code: 404
    headers: {Content-Length: ['157'], Content-Type: [application/problem+json]}
    duration: 287ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Not Found",
       "status": 404,
       "detail": "Failed to get project details: project not found"
      }
  end: {by: server}
- id: 142
  began: 1m9.549s
  request:
    method: GET
    url: /environments/0/containers/fidelity-web-1
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Type: [application/json]}
    duration: 245ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ContainerDetailsResponse.json",
       "success": true,
       "data": {
        "id": "765d2fcd2c1619758875d8618ccaf53e39c98bd0f689e14309d30107db2c2fd3",
        "name": "fidelity-web-1",
        "image": "127.0.0.1:5000/demo/base:1.0",
        "imageId": "sha256:7a5185cdfc24f6012434bc52aff7578ff8e78a5b9c6a6959d6a569e21cbd8fbc",
        "created": "2027-01-01T03:49:49.49739346Z",
        "state": {
         "status": "running",
         "running": true,
         "startedAt": "2027-01-01T03:49:50.059882241Z",
         "finishedAt": "0001-01-01T00:00:00Z"
        },
        "config": {
         "env": [
          "GREETING=hello",
          "PATH=/bin"
         ],
         "cmd": [
          "sh",
          "-c",
          "trap exit TERM; echo ready; sleep 1d & wait"
         ]
        },
        "hostConfig": {},
        "networkSettings": {
         "networks": {
          "fidelity_default": {
           "ipamConfig": null,
           "aliases": [
            "fidelity-web-1",
            "web",
            "765d2fcd2c16"
           ],
           "macAddress": "02:42:c0:a8:40:02",
           "networkId": "34cb0014373e2b77370c55dcc1ab6eb0ba7d7537113649be13cbe0bf9a4b15a8",
           "endpointId": "fd7a1ae76fb30e3a04190c07f11557a21457d3e5cd69512e728e196702d5e8f8",
           "gateway": "192.168.64.1",
           "ipAddress": "192.168.64.2",
           "ipPrefixLen": 20
          }
         }
        },
        "ports": [
         {
          "ip": "0.0.0.0",
          "privatePort": 80,
          "publicPort": 18991,
          "type": "tcp"
         },
         {
          "ip": "::",
          "privatePort": 80,
          "publicPort": 18991,
          "type": "tcp"
         }
        ],
        "mounts": [
         {
          "type": "volume",
          "name": "fidelity_data",
          "source": "/tmp/arcane-lab/docker/volumes/fidelity_data/_data",
          "destination": "/data",
          "driver": "local",
          "mode": "rw",
          "rw": true
         }
        ],
        "labels": {
         "com.docker.compose.config-hash": "ec97e6fa650fd8c56fb5ddf70584a479e5f9a3a0189b4def2fe939090a80ebe2",
         "com.docker.compose.container-number": "1",
         "com.docker.compose.depends_on": "",
         "com.docker.compose.image": "sha256:7a5185cdfc24f6012434bc52aff7578ff8e78a5b9c6a6959d6a569e21cbd8fbc",
         "com.docker.compose.oneoff": "False",
         "com.docker.compose.project": "fidelity",
         "com.docker.compose.project.config_files": "/tmp/arcane-lab/data/projects/fidelity/compose.yaml",
         "com.docker.compose.project.working_dir": "/tmp/arcane-lab/data/projects/fidelity",
         "com.docker.compose.service": "web",
         "com.docker.compose.version": ""
        },
        "composeInfo": {
         "projectName": "fidelity",
         "serviceName": "web",
         "workingDir": "/tmp/arcane-lab/data/projects/fidelity",
         "configFiles": "/tmp/arcane-lab/data/projects/fidelity/compose.yaml"
        }
       }
      }
  end: {by: server}
- id: 143
  began: 1m9.795s
  request:
    method: GET
    url: /environments/0/ws/projects/9086d826-db4c-4b0d-b0f6-037cf39e9c1a/logs?follow=false&format=json&batched=true
    socket: true
  response:
    code: 101
    duration: 384ms
  frames:
  - at: 6ms
    from: server
    data: '[{"seq":1,"level":"stdout","message":"ready","timestamp":"2027-01-01T03:49:54.4471612Z","service":"web-1"}]'
  end: {by: client, at: 2.5s}
- id: 144
  began: 1m12.682s
  request:
    method: GET
    url: /environments/0/ws/projects/nowhere/logs?follow=false&format=json
    socket: true
  response:
    code: 101
    duration: 204ms
  frames:
  - at: 0s
    from: server
    data: '{"seq":1,"level":"error","message":"Failed to stream project logs: project not found","timestamp":"2027-01-01T03:49:57.148158162Z","service":"arcane"}'
  end: {by: client, at: 2.5s}
- id: 145
  began: 1m15.389s
  request:
    method: PUT
    url: /environments/0/projects/9086d826-db4c-4b0d-b0f6-037cf39e9c1a
    headers: {Content-Type: [application/json]}
    body: '{"envContent":"GREETING=\"open"}'
  response:
    code: 200
    headers: {Content-Length: ['1910'], Content-Type: [application/json]}
    duration: 271ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseDetails.json",
       "success": true,
       "data": {
        "id": "9086d826-db4c-4b0d-b0f6-037cf39e9c1a",
        "name": "fidelity",
        "dirName": "fidelity",
        "relativePath": "fidelity",
        "path": "/tmp/arcane-lab/data/projects/fidelity",
        "composeContent": "services:\n  web:\n    image: 127.0.0.1:5000/demo/base:1.0\n    command: [sh, -c, 'trap exit TERM; echo ready; sleep 1d & wait']\n    ports: ['18991:80']\n    volumes: ['data:/data']\n    environment: {GREETING: '${GREETING}'}\nvolumes:\n  data:\n",
        "composeFileName": "compose.yaml",
        "envContent": "GREETING=\"open",
        "status": "running",
        "serviceCount": 1,
        "runningCount": 1,
        "isArchived": false,
        "createdAt": "2027-01-01T03:49:47Z",
        "updatedAt": "2027-01-01T03:49:59Z",
        "services": [
         {
          "command": [
           "sh",
           "-c",
           "trap exit TERM; echo ready; sleep 1d & wait"
          ],
          "entrypoint": null,
          "environment": {
           "GREETING": "hello"
          },
          "image": "127.0.0.1:5000/demo/base:1.0",
          "networks": {
           "default": null
          },
          "ports": [
           {
            "mode": "ingress",
            "target": 80,
            "published": "18991",
            "protocol": "tcp"
           }
          ],
          "volumes": [
           {
            "type": "volume",
            "source": "data",
            "target": "/data",
            "volume": {}
           }
          ]
         }
        ],
        "runtimeServices": [
         {
          "name": "web",
          "image": "127.0.0.1:5000/demo/base:1.0",
          "status": "running",
          "containerId": "765d2fcd2c1619758875d8618ccaf53e39c98bd0f689e14309d30107db2c2fd3",
          "containerName": "fidelity-web-1",
          "ports": [
           "18991:80/tcp",
           "18991:80/tcp"
          ],
          "serviceConfig": {
           "command": [
            "sh",
            "-c",
            "trap exit TERM; echo ready; sleep 1d & wait"
           ],
           "entrypoint": null,
           "environment": {
            "GREETING": ""
           },
           "image": "127.0.0.1:5000/demo/base:1.0",
           "networks": {
            "default": null
           },
           "ports": [
            {
             "mode": "ingress",
             "target": 80,
             "published": "18991",
             "protocol": "tcp"
            }
           ],
           "volumes": [
            {
             "type": "volume",
             "source": "data",
             "target": "/data",
             "volume": {}
            }
           ]
          }
         }
        ],
        "updateInfo": {
         "status": "up_to_date",
         "hasUpdate": false,
         "imageCount": 1,
         "checkedImageCount": 1,
         "imagesWithUpdates": 0,
         "errorCount": 0,
         "imageRefs": [
          "127.0.0.1:5000/demo/base:1.0"
         ],
         "lastCheckedAt": "2027-01-01T03:49:48.763913829Z"
        }
       }
      }
  end: {by: server}
- id: 146
  began: 1m15.661s
  request:
    method: PUT
    url: /environments/0/projects/9086d826-db4c-4b0d-b0f6-037cf39e9c1a
    headers: {Content-Type: [application/json]}
    body: '{"composeContent":"services: ["}'
  response:
    code: 400
    headers: {Content-Length: ['238'], Content-Type: [application/problem+json]}
    duration: 179ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Bad Request",
       "status": 400,
       "detail": "Failed to update project: invalid compose file: parse provided env content: parse env: line 1: unterminated quoted value \"open"
      }
  end: {by: server}
- id: 147
  began: 1m15.841s
  request:
    method: PUT
    url: /environments/0/projects/9086d826-db4c-4b0d-b0f6-037cf39e9c1a
    headers: {Content-Type: [application/json]}
    body: '{"envContent":"GREETING=again\n"}'
  response:
    code: 200
    headers: {Content-Length: ['1916'], Content-Type: [application/json]}
    duration: 200ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseDetails.json",
       "success": true,
       "data": {
        "id": "9086d826-db4c-4b0d-b0f6-037cf39e9c1a",
        "name": "fidelity",
        "dirName": "fidelity",
        "relativePath": "fidelity",
        "path": "/tmp/arcane-lab/data/projects/fidelity",
        "composeContent": "services:\n  web:\n    image: 127.0.0.1:5000/demo/base:1.0\n    command: [sh, -c, 'trap exit TERM; echo ready; sleep 1d & wait']\n    ports: ['18991:80']\n    volumes: ['data:/data']\n    environment: {GREETING: '${GREETING}'}\nvolumes:\n  data:\n",
        "composeFileName": "compose.yaml",
        "envContent": "GREETING=again\n",
        "status": "running",
        "serviceCount": 1,
        "runningCount": 1,
        "isArchived": false,
        "createdAt": "2027-01-01T03:49:47Z",
        "updatedAt": "2027-01-01T03:50:00Z",
        "services": [
         {
          "command": [
           "sh",
           "-c",
           "trap exit TERM; echo ready; sleep 1d & wait"
          ],
          "entrypoint": null,
          "environment": {
           "GREETING": "hello"
          },
          "image": "127.0.0.1:5000/demo/base:1.0",
          "networks": {
           "default": null
          },
          "ports": [
           {
            "mode": "ingress",
            "target": 80,
            "published": "18991",
            "protocol": "tcp"
           }
          ],
          "volumes": [
           {
            "type": "volume",
            "source": "data",
            "target": "/data",
            "volume": {}
           }
          ]
         }
        ],
        "runtimeServices": [
         {
          "name": "web",
          "image": "127.0.0.1:5000/demo/base:1.0",
          "status": "running",
          "containerId": "765d2fcd2c1619758875d8618ccaf53e39c98bd0f689e14309d30107db2c2fd3",
          "containerName": "fidelity-web-1",
          "ports": [
           "18991:80/tcp",
           "18991:80/tcp"
          ],
          "serviceConfig": {
           "command": [
            "sh",
            "-c",
            "trap exit TERM; echo ready; sleep 1d & wait"
           ],
           "entrypoint": null,
           "environment": {
            "GREETING": "again"
           },
           "image": "127.0.0.1:5000/demo/base:1.0",
           "networks": {
            "default": null
           },
           "ports": [
            {
             "mode": "ingress",
             "target": 80,
             "published": "18991",
             "protocol": "tcp"
            }
           ],
           "volumes": [
            {
             "type": "volume",
             "source": "data",
             "target": "/data",
             "volume": {}
            }
           ]
          }
         }
        ],
        "updateInfo": {
         "status": "up_to_date",
         "hasUpdate": false,
         "imageCount": 1,
         "checkedImageCount": 1,
         "imagesWithUpdates": 0,
         "errorCount": 0,
         "imageRefs": [
          "127.0.0.1:5000/demo/base:1.0"
         ],
         "lastCheckedAt": "2027-01-01T03:49:48.763913829Z"
        }
       }
      }
  end: {by: server}
- id: 148
  began: 1m16.042s
  request:
    method: POST
    url: /environments/0/projects/9086d826-db4c-4b0d-b0f6-037cf39e9c1a/restart
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['151'], Content-Type: [application/json]}
    duration: 1.105s
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseMessageResponse.json",
       "success": true,
       "data": {
        "message": "Project restarted successfully"
       }
      }
  end: {by: server}
- id: 149
  began: 1m17.148s
  request:
    method: POST
    url: /environments/0/projects/9086d826-db4c-4b0d-b0f6-037cf39e9c1a/redeploy
    headers: {Content-Type: [application/json]}
    body: '{}'
  response:
    code: 200
    headers: {Content-Length: ['152'], Content-Type: [application/json]}
    duration: 1.779s
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseMessageResponse.json",
       "success": true,
       "data": {
        "message": "Project redeployed successfully"
       }
      }
  end: {by: server}
- id: 150
  began: 1m18.929s
  request:
    method: POST
    url: /environments/0/projects/9086d826-db4c-4b0d-b0f6-037cf39e9c1a/archive
    headers: {Content-Type: [application/json]}
  response:
    code: 400
    headers: {Content-Length: ['151'], Content-Type: [application/problem+json]}
    duration: 241ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Bad Request",
       "status": 400,
       "detail": "project must be stopped before archiving"
      }
  end: {by: server}
- id: 151
  began: 1m19.17s
  request:
    method: POST
    url: /environments/0/projects/9086d826-db4c-4b0d-b0f6-037cf39e9c1a/down
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['154'], Content-Type: [application/json]}
    duration: 615ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseMessageResponse.json",
       "success": true,
       "data": {
        "message": "Project brought down successfully"
       }
      }
  end: {by: server}
- id: 152
  began: 1m19.786s
  request:
    method: POST
    url: /environments/0/projects/9086d826-db4c-4b0d-b0f6-037cf39e9c1a/archive
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['150'], Content-Type: [application/json]}
    duration: 212ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseMessageResponse.json",
       "success": true,
       "data": {
        "message": "Project archived successfully"
       }
      }
  end: {by: server}
- id: 153
  began: 1m19.999s
  request:
    method: GET
    url: /environments/0/projects?search=fidelity
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['182'], Content-Type: [application/json]}
    duration: 204ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ProjectPaginatedResponse.json",
       "success": true,
       "data": [],
       "pagination": {
        "totalPages": 1,
        "totalItems": 0,
        "currentPage": 1,
        "itemsPerPage": 20
       }
      }
  end: {by: server}
- id: 154
  began: 1m20.203s
  request:
    method: POST
    url: /environments/0/projects/9086d826-db4c-4b0d-b0f6-037cf39e9c1a/up
    headers: {Content-Type: [application/json]}
    body: '{}'
  response:
    code: 200
    headers: {Content-Type: [application/x-json-stream]}
    duration: 337ms
    chunks: [{at: 0s, bytes: 34}, {at: 0s, bytes: 74}]
    body: |
      {"type":"deploy","phase":"begin"}
      {"error":"project is archived and must be unarchived before this action"}
  end: {by: server}
- id: 155
  began: 1m20.543s
  request:
    method: POST
    url: /environments/0/projects/9086d826-db4c-4b0d-b0f6-037cf39e9c1a/restart
    headers: {Content-Type: [application/json]}
  response:
    code: 400
    headers: {Content-Length: ['172'], Content-Type: [application/problem+json]}
    duration: 186ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Bad Request",
       "status": 400,
       "detail": "project is archived and must be unarchived before this action"
      }
  end: {by: server}
- id: 156
  began: 1m20.73s
  request:
    method: POST
    url: /environments/0/projects/9086d826-db4c-4b0d-b0f6-037cf39e9c1a/unarchive
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['152'], Content-Type: [application/json]}
    duration: 208ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseMessageResponse.json",
       "success": true,
       "data": {
        "message": "Project unarchived successfully"
       }
      }
  end: {by: server}
- id: 157
  began: 1m20.939s
  request:
    method: POST
    url: /environments/0/projects
    headers: {Content-Type: [application/json]}
    body: '{"name":"fidelity","composeContent":"services:\n  web:\n    image: 127.0.0.1:5000/demo/missing:1.0\n"}'
  response:
    code: 200
    headers: {Content-Length: ['411'], Content-Type: [application/json]}
    duration: 226ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseCreateReponse.json",
       "success": true,
       "data": {
        "id": "d56e81c3-4e3c-4a20-8a5b-05e35b229568",
        "name": "fidelity",
        "dirName": "fidelity-1",
        "relativePath": "fidelity-1",
        "path": "/tmp/arcane-lab/data/projects/fidelity-1",
        "status": "stopped",
        "serviceCount": 0,
        "runningCount": 0,
        "isArchived": false,
        "createdAt": "2027-01-01T03:50:05Z",
        "updatedAt": "2027-01-01T03:50:05Z"
       }
      }
  end: {by: server}
- id: 158
  began: 1m21.166s
  request:
    method: POST
    url: /environments/0/projects/d56e81c3-4e3c-4a20-8a5b-05e35b229568/up
    headers: {Content-Type: [application/json]}
    body: '{}'
  response:
    code: 200
    headers: {Content-Type: [application/x-json-stream]}
    duration: 182ms
    chunks: [{at: 0s, bytes: 34}, {at: 82ms, bytes: 351}]
    body: |
      {"type":"deploy","phase":"begin"}
      {"error":"failed to prepare project images for deploy: failed to pull image 127.0.0.1:5000/demo/missing:1.0: failed to pull image 127.0.0.1:5000/demo/missing:1.0: failed to initiate image pull for 127.0.0.1:5000/demo/missing:1.0: Error response from daemon: manifest for 127.0.0.1:5000/demo/missing:1.0 not found: manifest unknown: manifest unknown"}
  end: {by: server, at: 82ms}
- id: 159
  began: 1m21.432s
  request:
    method: POST
    url: /environments/0/webhooks
    headers: {Content-Type: [application/json]}
    body: '{"name":"fidelity","targetType":"project","targetId":"d56e81c3-4e3c-4a20-8a5b-05e35b229568","actionType":"restart"}'
  response:
    code: 200
    headers: {Content-Length: ['331'], Content-Type: [application/json]}
    duration: 356ms
    scrubbed: true
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseCreated.json",
       "success": true,
       "data": {
        "id": "1bea89a3-47e1-48b3-8204-dae4d53cb326",
        "name": "fidelity",
        "token": "__ARCANE_MASKED__",
        "targetType": "project",
        "actionType": "restart",
        "targetId": "d56e81c3-4e3c-4a20-8a5b-05e35b229568",
        "createdAt": "2027-01-01T03:50:06.043691531Z"
       }
      }
  end: {by: server}
- id: 160
  began: 1m21.789s
  request:
    method: GET
    url: /environments/0/webhooks
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['400'], Content-Type: [application/json]}
    duration: 381ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseListSummary.json",
       "success": true,
       "data": [
        {
         "id": "1bea89a3-47e1-48b3-8204-dae4d53cb326",
         "name": "fidelity",
         "tokenPrefix": "arc_wh_d4a4c43a",
         "targetType": "project",
         "actionType": "restart",
         "targetId": "d56e81c3-4e3c-4a20-8a5b-05e35b229568",
         "targetName": "fidelity",
         "environmentId": "0",
         "enabled": true,
         "createdAt": "2027-01-01T03:50:06.043691531Z"
        }
       ]
      }
  end: {by: server}
- id: 161
  began: 1m22.171s
  request:
    method: PATCH
    url: /environments/0/webhooks/1bea89a3-47e1-48b3-8204-dae4d53cb326
    headers: {Content-Type: [application/json]}
    body: '{"enabled":false}'
  response:
    code: 200
    headers: {Content-Length: ['108'], Content-Type: [application/json]}
    duration: 507ms
    body: |
      {"$schema":"http://arcane.invalid/api/schemas/BaseApiResponseInterface {}.json","success":true,"data":null}
  end: {by: server}
- id: 162
  began: 1m22.679s
  request:
    method: DELETE
    url: /environments/0/webhooks/1bea89a3-47e1-48b3-8204-dae4d53cb326
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['108'], Content-Type: [application/json]}
    duration: 290ms
    body: |
      {"$schema":"http://arcane.invalid/api/schemas/BaseApiResponseInterface {}.json","success":true,"data":null}
  end: {by: server}
- id: 163
  began: 1m22.969s
  request:
    method: DELETE
    url: /environments/0/webhooks/1bea89a3-47e1-48b3-8204-dae4d53cb326
    headers: {Content-Type: [application/json]}
  response:
    code: 404
    headers: {Content-Length: ['126'], Content-Type: [application/problem+json]}
    duration: 280ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Not Found",
       "status": 404,
       "detail": "webhook not found"
      }
  end: {by: server}
- id: 164
  began: 1m23.25s
  request:
    method: POST
    url: /webhooks/trigger/__ARCANE_MASKED__
    headers: {Content-Type: [application/json]}
  response:
    code: 404
    headers: {Content-Length: ['50'], Content-Type: [application/json]}
    duration: 3ms
    body: |
      {"error":"invalid webhook token","success":false}
  end: {by: server}
- id: 165
  began: 1m23.254s
  request:
    method: DELETE
    url: /environments/0/projects/d56e81c3-4e3c-4a20-8a5b-05e35b229568/destroy
    headers: {Content-Type: [application/json]}
    body: '{"removeFiles":true}'
  response:
    code: 200
    headers: {Content-Length: ['151'], Content-Type: [application/json]}
    duration: 322ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseMessageResponse.json",
       "success": true,
       "data": {
        "message": "Project destroyed successfully"
       }
      }
  end: {by: server}
- id: 166
  began: 1m23.577s
  request:
    method: DELETE
    url: /environments/0/projects/9086d826-db4c-4b0d-b0f6-037cf39e9c1a/destroy
    headers: {Content-Type: [application/json]}
    body: '{"removeFiles":true,"removeVolumes":true}'
  response:
    code: 200
    headers: {Content-Length: ['151'], Content-Type: [application/json]}
    duration: 417ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseMessageResponse.json",
       "success": true,
       "data": {
        "message": "Project destroyed successfully"
       }
      }
  end: {by: server}
- id: 167
  began: 1m23.995s
  request:
    method: GET
    url: /environments/0/volumes/fidelity_data
    headers: {Content-Type: [application/json]}
  response:
    code: 404
    headers: {Content-Length: ['206'], Content-Type: [application/problem+json]}
    duration: 249ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Not Found",
       "status": 404,
       "detail": "Volume not found: volume not found: Error response from daemon: get fidelity_data: no such volume"
      }
  end: {by: server}
- id: 168
  began: 1m24.245s
  request:
    method: POST
    url: /environments/0/projects/nowhere/up
    headers: {Content-Type: [application/json]}
    body: '{}'
  response:
    code: 200
    headers: {Content-Type: [application/x-json-stream]}
    duration: 308ms
    chunks: [{at: 0s, bytes: 34}, {at: 0s, bytes: 53}]
    body: |
      {"type":"deploy","phase":"begin"}
      {"error":"failed to get project: project not found"}
  end: {by: server}
- id: 169
  began: 1m24.554s
  request:
    method: POST
    url: /environments/0/projects/nowhere/pull
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Type: [application/x-json-stream]}
    duration: 563ms
    body: |
      {"status":"starting project image pull"}
      {"error":"project not found"}
  end: {by: server}
- id: 170
  began: 1m25.118s
  request:
    method: POST
    url: /environments/0/projects/nowhere/build
    headers: {Content-Type: [application/json]}
    body: '{}'
  response:
    code: 200
    headers: {Content-Type: [application/x-json-stream]}
    duration: 590ms
    chunks: [{at: 0s, bytes: 33}, {at: 0s, bytes: 30}]
    body: |
      {"type":"build","phase":"begin"}
      {"error":"project not found"}
  end: {by: server}
- id: 171
  began: 1m25.708s
  request:
    method: POST
    url: /environments/0/projects/nowhere/redeploy
    headers: {Content-Type: [application/json]}
    body: '{}'
  response:
    code: 400
    headers: {Content-Length: ['156'], Content-Type: [application/problem+json]}
    duration: 458ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Bad Request",
       "status": 400,
       "detail": "Failed to redeploy project: project not found"
      }
  end: {by: server}
- id: 172
  began: 1m26.168s
  request:
    method: POST
    url: /environments/0/projects/nowhere/restart
    headers: {Content-Type: [application/json]}
  response:
    code: 400
    headers: {Content-Length: ['155'], Content-Type: [application/problem+json]}
    duration: 407ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Bad Request",
       "status": 400,
       "detail": "Failed to restart project: project not found"
      }
  end: {by: server}
- id: 173
  began: 1m26.576s
  request:
    method: POST
    url: /environments/0/projects/nowhere/down
    headers: {Content-Type: [application/json]}
  response:
    code: 500
    headers: {Content-Length: ['168'], Content-Type: [application/problem+json]}
    duration: 362ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "Failed to bring down project: project not found"
      }
  end: {by: server}
- id: 174
  began: 1m26.939s
  request:
    method: POST
    url: /environments/0/projects/nowhere/archive
    headers: {Content-Type: [application/json]}
  response:
    code: 500
    headers: {Content-Length: ['165'], Content-Type: [application/problem+json]}
    duration: 868ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "Failed to archive project: project not found"
      }
  end: {by: server}
- id: 175
  began: 1m27.808s
  request:
    method: PUT
    url: /environments/0/projects/nowhere
    headers: {Content-Type: [application/json]}
    body: '{}'
  response:
    code: 400
    headers: {Content-Length: ['154'], Content-Type: [application/problem+json]}
    duration: 404ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Bad Request",
       "status": 400,
       "detail": "Failed to update project: project not found"
      }
  end: {by: server}
- id: 176
  began: 1m28.213s
  request:
    method: DELETE
    url: /environments/0/projects/nowhere/destroy
    headers: {Content-Type: [application/json]}
  response:
    code: 500
    headers: {Content-Length: ['165'], Content-Type: [application/problem+json]}
    duration: 350ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "Failed to destroy project: project not found"
      }
  end: {by: server}
- id: 177
  began: 1m28.564s
  request:
    method: GET
    url: /environments/0/swarm/status
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['122'], Content-Type: [application/json]}
    duration: 322ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseRuntimeStatus.json",
       "success": true,
       "data": {
        "enabled": false
       }
      }
  end: {by: server}
- id: 178
  began: 1m28.887s
  request:
    method: GET
    url: /environments/0/swarm/info
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['620'], Content-Type: [application/json]}
    duration: 381ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseSwarmInfo.json",
       "success": true,
       "data": {
        "id": "tnkkml3t97c99ycat7jz4z9k9",
        "createdAt": "2027-01-01T03:14:32.57365326Z",
        "updatedAt": "2027-01-01T03:14:33.180534642Z",
        "spec": {
         "Name": "default",
         "Labels": {},
         "Orchestration": {
          "TaskHistoryRetentionLimit": 5
         },
         "Raft": {
          "SnapshotInterval": 10000,
          "KeepOldSnapshots": 0,
          "LogEntriesForSlowFollowers": 500,
          "ElectionTick": 10,
          "HeartbeatTick": 1
         },
         "Dispatcher": {
          "HeartbeatPeriod": 5000000000
         },
         "CAConfig": {
          "NodeCertExpiry": 7776000000000000
         },
         "TaskDefaults": {},
         "EncryptionConfig": {
          "AutoLockManagers": false
         }
        },
        "rootRotationInProgress": false
       }
      }
  end: {by: server}
- id: 179
  began: 1m29.269s
  request:
    method: GET
    url: /environments/0/swarm/nodes?limit=1
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['566'], Content-Type: [application/json]}
    duration: 350ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/SwarmPaginatedResponseNodeSummary.json",
       "success": true,
       "data": [
        {
         "id": "xcmbj5hyefy1n4zjdboizcbqn",
         "hostname": "vm",
         "role": "manager",
         "availability": "active",
         "status": "ready",
         "address": "127.0.0.1",
         "managerStatus": "leader",
         "reachability": "reachable",
         "engineVersion": "20.10.24+dfsg1",
         "platform": "linux/x86_64",
         "createdAt": "2027-01-01T03:14:32.573677586Z",
         "updatedAt": "2027-01-01T03:14:33.177698061Z",
         "agent": {
          "state": "none"
         }
        }
       ],
       "pagination": {
        "totalPages": 1,
        "totalItems": 1,
        "currentPage": 1,
        "itemsPerPage": 1,
        "grandTotalItems": 1
       }
      }
  end: {by: server}
- id: 180
  began: 1m29.62s
  request:
    method: GET
    url: /environments/0/swarm/nodes/xcmbj5hyefy1n4zjdboizcbqn
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['459'], Content-Type: [application/json]}
    duration: 421ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseNodeSummary.json",
       "success": true,
       "data": {
        "id": "xcmbj5hyefy1n4zjdboizcbqn",
        "hostname": "vm",
        "role": "manager",
        "availability": "active",
        "status": "ready",
        "address": "127.0.0.1",
        "managerStatus": "leader",
        "reachability": "reachable",
        "engineVersion": "20.10.24+dfsg1",
        "platform": "linux/x86_64",
        "createdAt": "2027-01-01T03:14:32.573677586Z",
        "updatedAt": "2027-01-01T03:14:33.177698061Z",
        "agent": {
         "state": "none"
        }
       }
      }
  end: {by: server}
- id: 181
  began: 1m30.042s
  request:
    method: GET
    url: /environments/0/swarm/nodes/nowhere
    headers: {Content-Type: [application/json]}
  response:
    code: 404
    headers: {Content-Length: ['211'], Content-Type: [application/problem+json]}
    duration: 357ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Not Found",
       "status": 404,
       "detail": "Swarm node not found: failed to inspect swarm node: Error response from daemon: node nowhere not found"
      }
  end: {by: server}
- id: 182
  began: 1m30.4s
  request:
    method: POST
    url: /environments/0/swarm/services
    headers: {Content-Type: [application/json]}
    indented: true
    body: |-
      {
       "spec": {
        "Name": "fidelity",
        "TaskTemplate": {
         "ContainerSpec": {
          "Image": "127.0.0.1:5000/demo/base:1.0",
          "Command": [
           "sh",
           "-c",
           "trap exit TERM; echo ready; sleep 1d & wait"
          ]
         }
        }
       }
      }
  response:
    code: 200
    headers: {Content-Length: ['147'], Content-Type: [application/json]}
    duration: 410ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseServiceCreateResponse.json",
       "success": true,
       "data": {
        "id": "olvgfyjcy5oj4xisedc4cwphj"
       }
      }
  end: {by: server}
- id: 183
  began: 1m30.811s
  request:
    method: POST
    url: /environments/0/swarm/services
    headers: {Content-Type: [application/json]}
    body: '{"spec":{"Name":"fidelity","TaskTemplate":{"ContainerSpec":{"Image":"127.0.0.1:5000/demo/base:1.0"}}}}'
  response:
    code: 409
    headers: {Content-Length: ['278'], Content-Type: [application/problem+json]}
    duration: 499ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Conflict",
       "status": 409,
       "detail": "failed to create swarm service: Error response from daemon: rpc error: code = AlreadyExists desc = name conflicts with an existing object: service fidelity already exists"
      }
  end: {by: server}
- id: 184
  began: 1m31.311s
  request:
    method: POST
    url: /environments/0/swarm/services
    headers: {Content-Type: [application/json]}
    body: '{"spec":{}}'
  response:
    code: 400
    headers: {Content-Length: ['259'], Content-Type: [application/problem+json]}
    duration: 512ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Bad Request",
       "status": 400,
       "detail": "failed to create swarm service: Error response from daemon: rpc error: code = InvalidArgument desc = ContainerSpec: image reference must be provided"
      }
  end: {by: server}
- id: 185
  began: 1m35.826s
  request:
    method: GET
    url: /environments/0/swarm/services?search=fidelity
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['512'], Content-Type: [application/json]}
    duration: 413ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/SwarmPaginatedResponseServiceSummary.json",
       "success": true,
       "data": [
        {
         "id": "olvgfyjcy5oj4xisedc4cwphj",
         "name": "fidelity",
         "image": "127.0.0.1:5000/demo/base:1.0",
         "mode": "replicated",
         "replicas": 1,
         "runningReplicas": 1,
         "ports": [],
         "createdAt": "2027-01-01T03:50:15.056299457Z",
         "updatedAt": "2027-01-01T03:50:15.056299457Z",
         "labels": {},
         "nodes": [
          "vm"
         ],
         "networks": [],
         "mounts": []
        }
       ],
       "pagination": {
        "totalPages": 1,
        "totalItems": 1,
        "currentPage": 1,
        "itemsPerPage": 20,
        "grandTotalItems": 2
       }
      }
  end: {by: server}
- id: 186
  began: 1m36.24s
  request:
    method: GET
    url: /environments/0/swarm/services/olvgfyjcy5oj4xisedc4cwphj
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['569'], Content-Type: [application/json]}
    duration: 332ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseServiceInspect.json",
       "success": true,
       "data": {
        "id": "olvgfyjcy5oj4xisedc4cwphj",
        "version": {
         "Index": 90
        },
        "createdAt": "2027-01-01T03:50:15.056299457Z",
        "updatedAt": "2027-01-01T03:50:15.056299457Z",
        "spec": {
         "Name": "fidelity",
         "Labels": {},
         "TaskTemplate": {
          "ContainerSpec": {
           "Image": "127.0.0.1:5000/demo/base:1.0",
           "Command": [
            "sh",
            "-c",
            "trap exit TERM; echo ready; sleep 1d & wait"
           ],
           "Isolation": "default"
          },
          "ForceUpdate": 0,
          "Runtime": "container"
         },
         "Mode": {
          "Replicated": {
           "Replicas": 1
          }
         }
        },
        "endpoint": {
         "Spec": {}
        },
        "nodes": [
         "vm"
        ]
       }
      }
  end: {by: server}
- id: 187
  began: 1m36.573s
  request:
    method: GET
    url: /environments/0/swarm/services/olvgfyjcy5oj4xisedc4cwphj/tasks
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['660'], Content-Type: [application/json]}
    duration: 359ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/SwarmPaginatedResponseTaskSummary.json",
       "success": true,
       "data": [
        {
         "id": "xevmo663ke532i5gmyvm9k6kd",
         "name": "",
         "serviceId": "olvgfyjcy5oj4xisedc4cwphj",
         "serviceName": "fidelity",
         "nodeId": "xcmbj5hyefy1n4zjdboizcbqn",
         "nodeName": "vm",
         "desiredState": "running",
         "currentState": "running",
         "error": "started",
         "containerId": "9627b6d360fde300d82b317f584f5a8445c91ed19510fd34bc8d1c3aefa440f1",
         "image": "127.0.0.1:5000/demo/base:1.0",
         "slot": 1,
         "createdAt": "2027-01-01T03:50:15.058254513Z",
         "updatedAt": "2027-01-01T03:50:16.128306242Z"
        }
       ],
       "pagination": {
        "totalPages": 1,
        "totalItems": 1,
        "currentPage": 1,
        "itemsPerPage": 20,
        "grandTotalItems": 1
       }
      }
  end: {by: server}
- id: 188
  began: 1m36.932s
  request:
    method: GET
    url: /environments/0/swarm/tasks?search=fidelity
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['660'], Content-Type: [application/json]}
    duration: 433ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/SwarmPaginatedResponseTaskSummary.json",
       "success": true,
       "data": [
        {
         "id": "xevmo663ke532i5gmyvm9k6kd",
         "name": "",
         "serviceId": "olvgfyjcy5oj4xisedc4cwphj",
         "serviceName": "fidelity",
         "nodeId": "xcmbj5hyefy1n4zjdboizcbqn",
         "nodeName": "vm",
         "desiredState": "running",
         "currentState": "running",
         "error": "started",
         "containerId": "9627b6d360fde300d82b317f584f5a8445c91ed19510fd34bc8d1c3aefa440f1",
         "image": "127.0.0.1:5000/demo/base:1.0",
         "slot": 1,
         "createdAt": "2027-01-01T03:50:15.058254513Z",
         "updatedAt": "2027-01-01T03:50:16.128306242Z"
        }
       ],
       "pagination": {
        "totalPages": 1,
        "totalItems": 1,
        "currentPage": 1,
        "itemsPerPage": 20,
        "grandTotalItems": 2
       }
      }
  end: {by: server}
- id: 189
  began: 1m37.366s
  request:
    method: GET
    url: /environments/0/swarm/nodes/xcmbj5hyefy1n4zjdboizcbqn/tasks?search=fidelity
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['660'], Content-Type: [application/json]}
    duration: 344ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/SwarmPaginatedResponseTaskSummary.json",
       "success": true,
       "data": [
        {
         "id": "xevmo663ke532i5gmyvm9k6kd",
         "name": "",
         "serviceId": "olvgfyjcy5oj4xisedc4cwphj",
         "serviceName": "fidelity",
         "nodeId": "xcmbj5hyefy1n4zjdboizcbqn",
         "nodeName": "vm",
         "desiredState": "running",
         "currentState": "running",
         "error": "started",
         "containerId": "9627b6d360fde300d82b317f584f5a8445c91ed19510fd34bc8d1c3aefa440f1",
         "image": "127.0.0.1:5000/demo/base:1.0",
         "slot": 1,
         "createdAt": "2027-01-01T03:50:15.058254513Z",
         "updatedAt": "2027-01-01T03:50:16.128306242Z"
        }
       ],
       "pagination": {
        "totalPages": 1,
        "totalItems": 1,
        "currentPage": 1,
        "itemsPerPage": 20,
        "grandTotalItems": 2
       }
      }
  end: {by: server}
- id: 190
  began: 1m37.71s
  request:
    method: GET
    url: /environments/0/ws/swarm/services/olvgfyjcy5oj4xisedc4cwphj/logs?follow=false&format=json&batched=true
    socket: true
  response:
    code: 101
    duration: 478ms
  frames:
  - at: 23ms
    from: server
    data: '[{"seq":1,"level":"stdout","message":"com.docker.swarm.node.id=xcmbj5hyefy1n4zjdboizcbqn,com.docker.swarm.service.id=olvgfyjcy5oj4xisedc4cwphj,com.docker.swarm.task.id=xevmo663ke532i5gmyvm9k6kd ready","timestamp":"2027-01-01T03:50:22.472257166Z"}]'
  end: {by: client, at: 2.5s}
- id: 191
  began: 1m40.691s
  request:
    method: POST
    url: /environments/0/swarm/services/olvgfyjcy5oj4xisedc4cwphj/rollback
    headers: {Content-Type: [application/json]}
  response:
    code: 400
    headers: {Content-Length: ['280'], Content-Type: [application/problem+json]}
    duration: 363ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Bad Request",
       "status": 400,
       "detail": "failed to rollback swarm service: Error response from daemon: rpc error: code = FailedPrecondition desc = service olvgfyjcy5oj4xisedc4cwphj does not have a previous spec"
      }
  end: {by: server}
- id: 192
  began: 1m41.054s
  request:
    method: POST
    url: /environments/0/swarm/services/olvgfyjcy5oj4xisedc4cwphj/scale
    headers: {Content-Type: [application/json]}
    body: '{"replicas":0}'
  response:
    code: 200
    headers: {Content-Length: ['115'], Content-Type: [application/json]}
    duration: 450ms
    body: |
      {"$schema":"http://arcane.invalid/api/schemas/BaseApiResponseServiceUpdateResponse.json","success":true,"data":{}}
  end: {by: server}
- id: 193
  began: 1m41.505s
  request:
    method: POST
    url: /environments/0/swarm/services/olvgfyjcy5oj4xisedc4cwphj/rollback
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['115'], Content-Type: [application/json]}
    duration: 396ms
    body: |
      {"$schema":"http://arcane.invalid/api/schemas/BaseApiResponseServiceUpdateResponse.json","success":true,"data":{}}
  end: {by: server}
- id: 194
  began: 1m41.901s
  request:
    method: DELETE
    url: /environments/0/swarm/services/olvgfyjcy5oj4xisedc4cwphj
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['155'], Content-Type: [application/json]}
    duration: 460ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseMessageResponse.json",
       "success": true,
       "data": {
        "message": "Swarm service removed successfully"
       }
      }
  end: {by: server}
- id: 195
  began: 1m42.363s
  request:
    method: GET
    url: /environments/0/swarm/services/olvgfyjcy5oj4xisedc4cwphj
    headers: {Content-Type: [application/json]}
  response:
    code: 404
    headers: {Content-Length: ['238'], Content-Type: [application/problem+json]}
    duration: 539ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Not Found",
       "status": 404,
       "detail": "Swarm service not found: failed to inspect swarm service: Error response from daemon: service olvgfyjcy5oj4xisedc4cwphj not found"
      }
  end: {by: server}
- id: 196
  began: 1m42.902s
  request:
    method: DELETE
    url: /environments/0/swarm/services/olvgfyjcy5oj4xisedc4cwphj
    headers: {Content-Type: [application/json]}
  response:
    code: 404
    headers: {Content-Length: ['237'], Content-Type: [application/problem+json]}
    duration: 457ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Not Found",
       "status": 404,
       "detail": "Swarm service not found: failed to remove swarm service: Error response from daemon: service olvgfyjcy5oj4xisedc4cwphj not found"
      }
  end: {by: server}
- id: 197
  began: 1m43.36s
  request:
    method: POST
    url: /environments/0/swarm/configs
    headers: {Content-Type: [application/json]}
    body: '{"spec":{"Name":"fidelity","Data":"aGVsbG8K"}}'
  response:
    code: 200
    headers: {Content-Length: ['310'], Content-Type: [application/json]}
    duration: 422ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseConfigSummary.json",
       "success": true,
       "data": {
        "id": "kr8jfbqfe2t285yixggu0y55y",
        "version": {
         "Index": 115
        },
        "createdAt": "2027-01-01T03:50:28.020285371Z",
        "updatedAt": "2027-01-01T03:50:28.020285371Z",
        "spec": {
         "Name": "fidelity",
         "Labels": {},
         "Data": "aGVsbG8K"
        }
       }
      }
  end: {by: server}
- id: 198
  began: 1m43.783s
  request:
    method: POST
    url: /environments/0/swarm/configs
    headers: {Content-Type: [application/json]}
    body: '{"spec":{}}'
  response:
    code: 400
    headers: {Content-Length: ['139'], Content-Type: [application/problem+json]}
    duration: 324ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Bad Request",
       "status": 400,
       "detail": "config spec name is required"
      }
  end: {by: server}
- id: 199
  began: 1m44.108s
  request:
    method: GET
    url: /environments/0/swarm/configs
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['316'], Content-Type: [application/json]}
    duration: 323ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseListConfigSummary.json",
       "success": true,
       "data": [
        {
         "id": "kr8jfbqfe2t285yixggu0y55y",
         "version": {
          "Index": 115
         },
         "createdAt": "2027-01-01T03:50:28.020285371Z",
         "updatedAt": "2027-01-01T03:50:28.020285371Z",
         "spec": {
          "Name": "fidelity",
          "Labels": {},
          "Data": "aGVsbG8K"
         }
        }
       ]
      }
  end: {by: server}
- id: 200
  began: 1m44.432s
  request:
    method: GET
    url: /environments/0/swarm/configs/kr8jfbqfe2t285yixggu0y55y
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['310'], Content-Type: [application/json]}
    duration: 429ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseConfigSummary.json",
       "success": true,
       "data": {
        "id": "kr8jfbqfe2t285yixggu0y55y",
        "version": {
         "Index": 115
        },
        "createdAt": "2027-01-01T03:50:28.020285371Z",
        "updatedAt": "2027-01-01T03:50:28.020285371Z",
        "spec": {
         "Name": "fidelity",
         "Labels": {},
         "Data": "aGVsbG8K"
        }
       }
      }
  end: {by: server}
- id: 201
  began: 1m44.862s
  request:
    method: DELETE
    url: /environments/0/swarm/configs/kr8jfbqfe2t285yixggu0y55y
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['154'], Content-Type: [application/json]}
    duration: 290ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseMessageResponse.json",
       "success": true,
       "data": {
        "message": "Swarm config removed successfully"
       }
      }
  end: {by: server}
- id: 202
  began: 1m45.153s
  request:
    method: GET
    url: /environments/0/swarm/configs/kr8jfbqfe2t285yixggu0y55y
    headers: {Content-Type: [application/json]}
  response:
    code: 404
    headers: {Content-Length: ['131'], Content-Type: [application/problem+json]}
    duration: 290ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Not Found",
       "status": 404,
       "detail": "Swarm config not found"
      }
  end: {by: server}
- id: 203
  began: 1m45.444s
  request:
    method: POST
    url: /environments/0/swarm/secrets
    headers: {Content-Type: [application/json]}
    body: '{"spec":{"Name":"fidelity","Data":"__ARCANE_MASKED__"}}'
  response:
    code: 200
    headers: {Content-Length: ['292'], Content-Type: [application/json]}
    duration: 333ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseSecretSummary.json",
       "success": true,
       "data": {
        "id": "nf9ltr99trkyrwil531r5tkfi",
        "version": {
         "Index": 117
        },
        "createdAt": "2027-01-01T03:50:30.008483901Z",
        "updatedAt": "2027-01-01T03:50:30.008483901Z",
        "spec": {
         "Name": "fidelity",
         "Labels": {}
        }
       }
      }
  end: {by: server}
- id: 204
  began: 1m45.778s
  request:
    method: GET
    url: /environments/0/swarm/secrets
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['298'], Content-Type: [application/json]}
    duration: 332ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseListSecretSummary.json",
       "success": true,
       "data": [
        {
         "id": "nf9ltr99trkyrwil531r5tkfi",
         "version": {
          "Index": 117
         },
         "createdAt": "2027-01-01T03:50:30.008483901Z",
         "updatedAt": "2027-01-01T03:50:30.008483901Z",
         "spec": {
          "Name": "fidelity",
          "Labels": {}
         }
        }
       ]
      }
  end: {by: server}
- id: 205
  began: 1m46.111s
  request:
    method: GET
    url: /environments/0/swarm/secrets/nf9ltr99trkyrwil531r5tkfi
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['292'], Content-Type: [application/json]}
    duration: 256ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseSecretSummary.json",
       "success": true,
       "data": {
        "id": "nf9ltr99trkyrwil531r5tkfi",
        "version": {
         "Index": 117
        },
        "createdAt": "2027-01-01T03:50:30.008483901Z",
        "updatedAt": "2027-01-01T03:50:30.008483901Z",
        "spec": {
         "Name": "fidelity",
         "Labels": {}
        }
       }
      }
  end: {by: server}
- id: 206
  began: 1m46.367s
  request:
    method: DELETE
    url: /environments/0/swarm/secrets/nf9ltr99trkyrwil531r5tkfi
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['154'], Content-Type: [application/json]}
    duration: 211ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseMessageResponse.json",
       "success": true,
       "data": {
        "message": "Swarm secret removed successfully"
       }
      }
  end: {by: server}
- id: 207
  began: 1m46.579s
  request:
    method: DELETE
    url: /environments/0/swarm/secrets/nf9ltr99trkyrwil531r5tkfi
    headers: {Content-Type: [application/json]}
  response:
    code: 404
    headers: {Content-Length: ['131'], Content-Type: [application/problem+json]}
    duration: 253ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Not Found",
       "status": 404,
       "detail": "Swarm secret not found"
      }
  end: {by: server}
- id: 208
  began: 1m46.832s
  request:
    method: POST
    url: /environments/0/swarm/stacks/config/render
    headers: {Content-Type: [application/json]}
    body: '{"name":"fidelity","composeContent":"services:\n  web:\n    image: 127.0.0.1:5000/demo/base:1.0\n"}'
  response:
    code: 200
    headers: {Content-Length: ['407'], Content-Type: [application/json]}
    duration: 311ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseStackRenderConfigResponse.json",
       "success": true,
       "data": {
        "name": "fidelity",
        "renderedCompose": "name: fidelity\nservices:\n  web:\n    image: 127.0.0.1:5000/demo/base:1.0\n    networks:\n      default: null\nnetworks:\n  default:\n    name: fidelity_default\n",
        "services": [
         "web"
        ],
        "networks": [
         "default"
        ],
        "volumes": null,
        "configs": null,
        "secrets": null
       }
      }
  end: {by: server}
- id: 209
  began: 1m47.145s
  request:
    method: POST
    url: /environments/0/networks
    headers: {Content-Type: [application/json]}
    body: '{"name":"fidelity-overlay","options":{"driver":"overlay"}}'
  response:
    code: 200
    headers: {Content-Length: ['136'], Content-Type: [application/json]}
    duration: 192ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/NetworkCreatedApiResponse.json",
       "success": true,
       "data": {
        "id": "v6b73w01s3s7szmhk1uldpcdh"
       }
      }
  end: {by: server}
- id: 210
  began: 1m47.337s
  request:
    method: POST
    url: /environments/0/swarm/stacks
    headers: {Content-Type: [application/json]}
    indented: true
    body: |-
      {
       "name": "fidelity",
       "composeContent": "services:\n  web:\n    image: 127.0.0.1:5000/demo/base:1.0\n    deploy: {replicas: 0}\nnetworks:\n  default: {external: true, name: fidelity-overlay}\n"
      }
  response:
    code: 200
    headers: {Content-Length: ['130'], Content-Type: [application/json]}
    duration: 333ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseStackDeployResponse.json",
       "success": true,
       "data": {
        "name": "fidelity"
       }
      }
  end: {by: server}
- id: 211
  began: 1m47.671s
  request:
    method: GET
    url: /environments/0/swarm/stacks?search=fidelity
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['373'], Content-Type: [application/json]}
    duration: 286ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/SwarmPaginatedResponseStackSummary.json",
       "success": true,
       "data": [
        {
         "id": "fidelity",
         "name": "fidelity",
         "namespace": "fidelity",
         "services": 1,
         "createdAt": "2027-01-01T03:50:31.915074538Z",
         "updatedAt": "2027-01-01T03:50:31.917669158Z"
        }
       ],
       "pagination": {
        "totalPages": 1,
        "totalItems": 1,
        "currentPage": 1,
        "itemsPerPage": 20,
        "grandTotalItems": 1
       }
      }
  end: {by: server}
- id: 212
  began: 1m47.958s
  request:
    method: GET
    url: /environments/0/swarm/stacks/fidelity
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['249'], Content-Type: [application/json]}
    duration: 243ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseStackInspect.json",
       "success": true,
       "data": {
        "name": "fidelity",
        "namespace": "fidelity",
        "services": 1,
        "createdAt": "2027-01-01T03:50:31.915074538Z",
        "updatedAt": "2027-01-01T03:50:31.917669158Z"
       }
      }
  end: {by: server}
- id: 213
  began: 1m48.201s
  request:
    method: GET
    url: /environments/0/swarm/stacks/fidelity/services
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['720'], Content-Type: [application/json]}
    duration: 269ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/SwarmPaginatedResponseServiceSummary.json",
       "success": true,
       "data": [
        {
         "id": "u0afvyrvsgt5zij94wfsjdzuq",
         "name": "fidelity_web",
         "image": "127.0.0.1:5000/demo/base:1.0@sha256:d81998d98b627ff76f750e1ddad59583486a254a452ebe12368f4844249fb8ea",
         "mode": "replicated",
         "replicas": 0,
         "runningReplicas": 0,
         "ports": [],
         "createdAt": "2027-01-01T03:50:31.915074538Z",
         "updatedAt": "2027-01-01T03:50:31.917669158Z",
         "labels": {
          "com.docker.stack.image": "127.0.0.1:5000/demo/base:1.0",
          "com.docker.stack.namespace": "fidelity"
         },
         "stackName": "fidelity",
         "nodes": [],
         "networks": [
          "fidelity-overlay"
         ],
         "mounts": []
        }
       ],
       "pagination": {
        "totalPages": 1,
        "totalItems": 1,
        "currentPage": 1,
        "itemsPerPage": 20,
        "grandTotalItems": 1
       }
      }
  end: {by: server}
- id: 214
  began: 1m48.471s
  request:
    method: GET
    url: /environments/0/swarm/stacks/fidelity/source
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['293'], Content-Type: [application/json]}
    duration: 220ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseStackSource.json",
       "success": true,
       "data": {
        "name": "fidelity",
        "composeContent": "services:\n  web:\n    image: 127.0.0.1:5000/demo/base:1.0\n    deploy: {replicas: 0}\nnetworks:\n  default: {external: true, name: fidelity-overlay}\n"
       }
      }
  end: {by: server}
- id: 215
  began: 1m48.692s
  request:
    method: DELETE
    url: /environments/0/swarm/stacks/fidelity
    headers: {Content-Type: [application/json]}
  response:
    code: 404
    headers: {Content-Length: ['130'], Content-Type: [application/problem+json]}
    duration: 298ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Not Found",
       "status": 404,
       "detail": "Swarm stack not found"
      }
  end: {by: server}
- id: 216
  began: 1m48.992s
  request:
    method: DELETE
    url: /environments/0/swarm/stacks/fidelity
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['153'], Content-Type: [application/json]}
    duration: 309ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseMessageResponse.json",
       "success": true,
       "data": {
        "message": "Swarm stack removed successfully"
       }
      }
  end: {by: server}
- id: 217
  began: 1m49.302s
  request:
    method: GET
    url: /environments/0/swarm/stacks/fidelity
    headers: {Content-Type: [application/json]}
  response:
    code: 404
    headers: {Content-Length: ['130'], Content-Type: [application/problem+json]}
    duration: 258ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Not Found",
       "status": 404,
       "detail": "Swarm stack not found"
      }
  end: {by: server}
- id: 218
  began: 1m51.561s
  request:
    method: DELETE
    url: /environments/0/networks/v6b73w01s3s7szmhk1uldpcdh
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['144'], Content-Type: [application/json]}
    duration: 408ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/NetworkMessageApiResponse.json",
       "success": true,
       "data": {
        "message": "Network removed successfully"
       }
      }
  end: {by: server}
- id: 219
  began: 1m51.971s
  request:
    method: GET
    url: /events?search=fidelity&type=project.deploy
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Type: [application/json]}
    duration: 348ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/EventPaginatedResponse.json",
       "success": true,
       "data": [
        {
         "id": "239c72a2-56a5-4227-8f45-be9a585b67fa",
         "type": "project.deploy",
         "severity": "success",
         "title": "Project deployed: fidelity",
         "description": "Project 'fidelity' has been deployed",
         "resourceType": "project",
         "resourceId": "22191c24-d69d-4ab1-bf70-01df8a52ebf8",
         "resourceName": "fidelity",
         "userId": "30689b78-3fc5-46ac-af3f-f93c3c5a5b61",
         "username": "arcane",
         "environmentId": "0",
         "metadata": {
          "action": "deploy",
          "projectID": "22191c24-d69d-4ab1-bf70-01df8a52ebf8",
          "projectName": "fidelity"
         },
         "timestamp": "2027-01-01T03:43:49.646084539Z",
         "createdAt": "2027-01-01T03:43:49.646084589Z",
         "updatedAt": "2027-01-01T03:43:49.646207032Z"
        },
        {
         "id": "36865ae7-e73b-43e1-9f66-5355e86a5122",
         "type": "project.deploy",
         "severity": "success",
         "title": "Project deployed: fidelity",
         "description": "Project 'fidelity' has been deployed",
         "resourceType": "project",
         "resourceId": "4c81aeb3-0958-4f34-8158-10a07fa304fb",
         "resourceName": "fidelity",
         "userId": "30689b78-3fc5-46ac-af3f-f93c3c5a5b61",
         "username": "arcane",
         "environmentId": "0",
         "metadata": {
          "action": "deploy",
          "projectID": "4c81aeb3-0958-4f34-8158-10a07fa304fb",
          "projectName": "fidelity"
         },
         "timestamp": "2027-01-01T03:46:03.905477263Z",
         "createdAt": "2027-01-01T03:46:03.905477314Z",
         "updatedAt": "2027-01-01T03:46:03.905573377Z"
        },
        {
         "id": "7f5ca7c3-de5e-4dfd-9a94-395d7b493d67",
         "type": "project.deploy",
         "severity": "success",
         "title": "Project deployed: fidelity",
         "description": "Project 'fidelity' has been deployed",
         "resourceType": "project",
         "resourceId": "4c81aeb3-0958-4f34-8158-10a07fa304fb",
         "resourceName": "fidelity",
         "userId": "30689b78-3fc5-46ac-af3f-f93c3c5a5b61",
         "username": "arcane",
         "environmentId": "0",
         "metadata": {
          "action": "redeploy",
          "projectID": "4c81aeb3-0958-4f34-8158-10a07fa304fb",
          "projectName": "fidelity"
         },
         "timestamp": "2027-01-01T03:46:12.164486484Z",
         "createdAt": "2027-01-01T03:46:12.164486534Z",
         "updatedAt": "2027-01-01T03:46:12.164519774Z"
        },
        {
         "id": "7039f753-3a9d-4494-b36c-f153c61fabf6",
         "type": "project.deploy",
         "severity": "success",
         "title": "Project deployed: fidelity",
         "description": "Project 'fidelity' has been deployed",
         "resourceType": "project",
         "resourceId": "4c81aeb3-0958-4f34-8158-10a07fa304fb",
         "resourceName": "fidelity",
         "userId": "30689b78-3fc5-46ac-af3f-f93c3c5a5b61",
         "username": "arcane",
         "environmentId": "0",
         "metadata": {
          "action": "deploy",
          "projectID": "4c81aeb3-0958-4f34-8158-10a07fa304fb",
          "projectName": "fidelity"
         },
         "timestamp": "2027-01-01T03:46:13.241644463Z",
         "createdAt": "2027-01-01T03:46:13.241644513Z",
         "updatedAt": "2027-01-01T03:46:13.241752324Z"
        },
        {
         "id": "ee206588-7825-4676-867f-d89c10d1cdfe",
         "type": "project.deploy",
         "severity": "success",
         "title": "Project deployed: fidelity",
         "description": "Project 'fidelity' has been deployed",
         "resourceType": "project",
         "resourceId": "9086d826-db4c-4b0d-b0f6-037cf39e9c1a",
         "resourceName": "fidelity",
         "userId": "30689b78-3fc5-46ac-af3f-f93c3c5a5b61",
         "username": "arcane",
         "environmentId": "0",
         "metadata": {
          "action": "deploy",
          "projectID": "9086d826-db4c-4b0d-b0f6-037cf39e9c1a",
          "projectName": "fidelity"
         },
         "timestamp": "2027-01-01T03:49:50.580631347Z",
         "createdAt": "2027-01-01T03:49:50.580631407Z",
         "updatedAt": "2027-01-01T03:49:50.580745998Z"
        },
        {
         "id": "0869c109-493e-48a6-bd24-5d67ec6187e6",
         "type": "project.deploy",
         "severity": "success",
         "title": "Project deployed: fidelity",
         "description": "Project 'fidelity' has been deployed",
         "resourceType": "project",
         "resourceId": "9086d826-db4c-4b0d-b0f6-037cf39e9c1a",
         "resourceName": "fidelity",
         "userId": "30689b78-3fc5-46ac-af3f-f93c3c5a5b61",
         "username": "arcane",
         "environmentId": "0",
         "metadata": {
          "action": "redeploy",
          "projectID": "9086d826-db4c-4b0d-b0f6-037cf39e9c1a",
          "projectName": "fidelity"
         },
         "timestamp": "2027-01-01T03:50:01.718895638Z",
         "createdAt": "2027-01-01T03:50:01.718895699Z",
         "updatedAt": "2027-01-01T03:50:01.718958432Z"
        },
        {
         "id": "c1ee6429-affa-4efd-9a08-71a959558e1e",
         "type": "project.deploy",
         "severity": "success",
         "title": "Project deployed: fidelity",
         "description": "Project 'fidelity' has been deployed",
         "resourceType": "project",
         "resourceId": "9086d826-db4c-4b0d-b0f6-037cf39e9c1a",
         "resourceName": "fidelity",
         "userId": "30689b78-3fc5-46ac-af3f-f93c3c5a5b61",
         "username": "arcane",
         "environmentId": "0",
         "metadata": {
          "action": "deploy",
          "projectID": "9086d826-db4c-4b0d-b0f6-037cf39e9c1a",
          "projectName": "fidelity"
         },
         "timestamp": "2027-01-01T03:50:03.15725182Z",
         "createdAt": "2027-01-01T03:50:03.15725188Z",
         "updatedAt": "2027-01-01T03:50:03.157367422Z"
        }
       ],
       "pagination": {
        "totalPages": 1,
        "totalItems": 7,
        "currentPage": 1,
        "itemsPerPage": 20
       }
      }
  end: {by: server}
- id: 220
  began: 1m52.32s
  request:
    method: GET
    url: /events/environment/0?search=fidelity&type=project.deploy
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Type: [application/json]}
    duration: 331ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/EventPaginatedResponse.json",
       "success": true,
       "data": [
        {
         "id": "239c72a2-56a5-4227-8f45-be9a585b67fa",
         "type": "project.deploy",
         "severity": "success",
         "title": "Project deployed: fidelity",
         "description": "Project 'fidelity' has been deployed",
         "resourceType": "project",
         "resourceId": "22191c24-d69d-4ab1-bf70-01df8a52ebf8",
         "resourceName": "fidelity",
         "userId": "30689b78-3fc5-46ac-af3f-f93c3c5a5b61",
         "username": "arcane",
         "environmentId": "0",
         "metadata": {
          "action": "deploy",
          "projectID": "22191c24-d69d-4ab1-bf70-01df8a52ebf8",
          "projectName": "fidelity"
         },
         "timestamp": "2027-01-01T03:43:49.646084539Z",
         "createdAt": "2027-01-01T03:43:49.646084589Z",
         "updatedAt": "2027-01-01T03:43:49.646207032Z"
        },
        {
         "id": "36865ae7-e73b-43e1-9f66-5355e86a5122",
         "type": "project.deploy",
         "severity": "success",
         "title": "Project deployed: fidelity",
         "description": "Project 'fidelity' has been deployed",
         "resourceType": "project",
         "resourceId": "4c81aeb3-0958-4f34-8158-10a07fa304fb",
         "resourceName": "fidelity",
         "userId": "30689b78-3fc5-46ac-af3f-f93c3c5a5b61",
         "username": "arcane",
         "environmentId": "0",
         "metadata": {
          "action": "deploy",
          "projectID": "4c81aeb3-0958-4f34-8158-10a07fa304fb",
          "projectName": "fidelity"
         },
         "timestamp": "2027-01-01T03:46:03.905477263Z",
         "createdAt": "2027-01-01T03:46:03.905477314Z",
         "updatedAt": "2027-01-01T03:46:03.905573377Z"
        },
        {
         "id": "7f5ca7c3-de5e-4dfd-9a94-395d7b493d67",
         "type": "project.deploy",
         "severity": "success",
         "title": "Project deployed: fidelity",
         "description": "Project 'fidelity' has been deployed",
         "resourceType": "project",
         "resourceId": "4c81aeb3-0958-4f34-8158-10a07fa304fb",
         "resourceName": "fidelity",
         "userId": "30689b78-3fc5-46ac-af3f-f93c3c5a5b61",
         "username": "arcane",
         "environmentId": "0",
         "metadata": {
          "action": "redeploy",
          "projectID": "4c81aeb3-0958-4f34-8158-10a07fa304fb",
          "projectName": "fidelity"
         },
         "timestamp": "2027-01-01T03:46:12.164486484Z",
         "createdAt": "2027-01-01T03:46:12.164486534Z",
         "updatedAt": "2027-01-01T03:46:12.164519774Z"
        },
        {
         "id": "7039f753-3a9d-4494-b36c-f153c61fabf6",
         "type": "project.deploy",
         "severity": "success",
         "title": "Project deployed: fidelity",
         "description": "Project 'fidelity' has been deployed",
         "resourceType": "project",
         "resourceId": "4c81aeb3-0958-4f34-8158-10a07fa304fb",
         "resourceName": "fidelity",
         "userId": "30689b78-3fc5-46ac-af3f-f93c3c5a5b61",
         "username": "arcane",
         "environmentId": "0",
         "metadata": {
          "action": "deploy",
          "projectID": "4c81aeb3-0958-4f34-8158-10a07fa304fb",
          "projectName": "fidelity"
         },
         "timestamp": "2027-01-01T03:46:13.241644463Z",
         "createdAt": "2027-01-01T03:46:13.241644513Z",
         "updatedAt": "2027-01-01T03:46:13.241752324Z"
        },
        {
         "id": "ee206588-7825-4676-867f-d89c10d1cdfe",
         "type": "project.deploy",
         "severity": "success",
         "title": "Project deployed: fidelity",
         "description": "Project 'fidelity' has been deployed",
         "resourceType": "project",
         "resourceId": "9086d826-db4c-4b0d-b0f6-037cf39e9c1a",
         "resourceName": "fidelity",
         "userId": "30689b78-3fc5-46ac-af3f-f93c3c5a5b61",
         "username": "arcane",
         "environmentId": "0",
         "metadata": {
          "action": "deploy",
          "projectID": "9086d826-db4c-4b0d-b0f6-037cf39e9c1a",
          "projectName": "fidelity"
         },
         "timestamp": "2027-01-01T03:49:50.580631347Z",
         "createdAt": "2027-01-01T03:49:50.580631407Z",
         "updatedAt": "2027-01-01T03:49:50.580745998Z"
        },
        {
         "id": "0869c109-493e-48a6-bd24-5d67ec6187e6",
         "type": "project.deploy",
         "severity": "success",
         "title": "Project deployed: fidelity",
         "description": "Project 'fidelity' has been deployed",
         "resourceType": "project",
         "resourceId": "9086d826-db4c-4b0d-b0f6-037cf39e9c1a",
         "resourceName": "fidelity",
         "userId": "30689b78-3fc5-46ac-af3f-f93c3c5a5b61",
         "username": "arcane",
         "environmentId": "0",
         "metadata": {
          "action": "redeploy",
          "projectID": "9086d826-db4c-4b0d-b0f6-037cf39e9c1a",
          "projectName": "fidelity"
         },
         "timestamp": "2027-01-01T03:50:01.718895638Z",
         "createdAt": "2027-01-01T03:50:01.718895699Z",
         "updatedAt": "2027-01-01T03:50:01.718958432Z"
        },
        {
         "id": "c1ee6429-affa-4efd-9a08-71a959558e1e",
         "type": "project.deploy",
         "severity": "success",
         "title": "Project deployed: fidelity",
         "description": "Project 'fidelity' has been deployed",
         "resourceType": "project",
         "resourceId": "9086d826-db4c-4b0d-b0f6-037cf39e9c1a",
         "resourceName": "fidelity",
         "userId": "30689b78-3fc5-46ac-af3f-f93c3c5a5b61",
         "username": "arcane",
         "environmentId": "0",
         "metadata": {
          "action": "deploy",
          "projectID": "9086d826-db4c-4b0d-b0f6-037cf39e9c1a",
          "projectName": "fidelity"
         },
         "timestamp": "2027-01-01T03:50:03.15725182Z",
         "createdAt": "2027-01-01T03:50:03.15725188Z",
         "updatedAt": "2027-01-01T03:50:03.157367422Z"
        }
       ],
       "pagination": {
        "totalPages": 1,
        "totalItems": 7,
        "currentPage": 1,
        "itemsPerPage": 20
       }
      }
  end: {by: server}
- id: 221
  began: 1m52.653s
  request:
    method: DELETE
    url: /events/239c72a2-56a5-4227-8f45-be9a585b67fa
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['147'], Content-Type: [application/json]}
    duration: 317ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseMessageResponse.json",
       "success": true,
       "data": {
        "message": "Event deleted successfully"
       }
      }
  end: {by: server}
- id: 222
  began: 1m52.97s
  request:
    method: DELETE
    url: /events/239c72a2-56a5-4227-8f45-be9a585b67fa
    headers: {Content-Type: [application/json]}
  response:
    code: 500
    headers: {Content-Length: ['160'], Content-Type: [application/problem+json]}
    duration: 246ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Internal Server Error",
       "status": 500,
       "detail": "Failed to delete event: event not found"
      }
  end: {by: server}
- id: 223
  began: 1m53.217s
  request:
    method: POST
    url: /templates
    headers: {Content-Type: [application/json]}
    indented: true
    body: |-
      {
       "name": "fidelity",
       "description": "A test",
       "content": "services:\n  web:\n    image: 127.0.0.1:5000/demo/base:1.0\n",
       "envContent": "TZ=UTC\n"
      }
  response:
    code: 200
    headers: {Content-Length: ['316'], Content-Type: [application/json]}
    duration: 357ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseTemplate.json",
       "success": true,
       "data": {
        "id": "199ad5cc-c69d-4e96-89f1-0b44dd91d377",
        "name": "fidelity",
        "description": "A test",
        "content": "services:\n  web:\n    image: 127.0.0.1:5000/demo/base:1.0\n",
        "envContent": "TZ=UTC\n",
        "isCustom": true,
        "isRemote": false
       }
      }
  end: {by: server}
- id: 224
  began: 1m53.575s
  request:
    method: GET
    url: /templates/199ad5cc-c69d-4e96-89f1-0b44dd91d377
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['330'], Content-Type: [application/json]}
    duration: 450ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseTemplate.json",
       "success": true,
       "data": {
        "id": "199ad5cc-c69d-4e96-89f1-0b44dd91d377",
        "name": "fidelity",
        "description": "A test",
        "content": "services:\n  web:\n    image: 127.0.0.1:5000/demo/base:1.0\n",
        "envContent": "TZ=UTC\n",
        "isCustom": true,
        "isRemote": false,
        "metadata": {}
       }
      }
  end: {by: server}
- id: 225
  began: 1m54.025s
  request:
    method: GET
    url: /templates/199ad5cc-c69d-4e96-89f1-0b44dd91d377/content
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['496'], Content-Type: [application/json]}
    duration: 377ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseTemplateContent.json",
       "success": true,
       "data": {
        "template": {
         "id": "199ad5cc-c69d-4e96-89f1-0b44dd91d377",
         "name": "fidelity",
         "description": "A test",
         "content": "services:\n  web:\n    image: 127.0.0.1:5000/demo/base:1.0\n",
         "envContent": "TZ=UTC\n",
         "isCustom": true,
         "isRemote": false
        },
        "content": "services:\n  web:\n    image: 127.0.0.1:5000/demo/base:1.0\n",
        "envContent": "TZ=UTC\n",
        "services": [
         "web"
        ],
        "envVariables": [
         {
          "key": "TZ",
          "value": "UTC"
         }
        ]
       }
      }
  end: {by: server}
- id: 226
  began: 1m54.404s
  request:
    method: PUT
    url: /templates/199ad5cc-c69d-4e96-89f1-0b44dd91d377
    headers: {Content-Type: [application/json]}
    body: '{"name":"fidelity","description":"Changed","content":"services: {}\n","envContent":"TZ=UTC\n"}'
  response:
    code: 200
    headers: {Content-Length: ['285'], Content-Type: [application/json]}
    duration: 374ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseTemplate.json",
       "success": true,
       "data": {
        "id": "199ad5cc-c69d-4e96-89f1-0b44dd91d377",
        "name": "fidelity",
        "description": "Changed",
        "content": "services: {}\n",
        "envContent": "TZ=UTC\n",
        "isCustom": true,
        "isRemote": false,
        "metadata": {}
       }
      }
  end: {by: server}
- id: 227
  began: 1m54.779s
  request:
    method: DELETE
    url: /templates/199ad5cc-c69d-4e96-89f1-0b44dd91d377
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['150'], Content-Type: [application/json]}
    duration: 433ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseMessageResponse.json",
       "success": true,
       "data": {
        "message": "Template deleted successfully"
       }
      }
  end: {by: server}
- id: 228
  began: 1m55.213s
  request:
    method: GET
    url: /templates/199ad5cc-c69d-4e96-89f1-0b44dd91d377
    headers: {Content-Type: [application/json]}
  response:
    code: 404
    headers: {Content-Length: ['127'], Content-Type: [application/problem+json]}
    duration: 492ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Not Found",
       "status": 404,
       "detail": "Template not found"
      }
  end: {by: server}
- id: 229
  began: 1m55.706s
  request:
    method: POST
    url: /users
    headers: {Content-Type: [application/json]}
    body: '{"username":"fidelity","password":"__ARCANE_MASKED__"}'
  response:
    code: 200
    headers: {Content-Length: ['312'], Content-Type: [application/json]}
    duration: 901ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseUser.json",
       "success": true,
       "data": {
        "id": "ad355471-1675-4e16-aa40-384558261d17",
        "username": "fidelity",
        "roles": [
         "user"
        ],
        "canDelete": true,
        "createdAt": "2027-01-01T03:50:40.857157Z",
        "updatedAt": "2027-01-01T03:50:40.857301Z",
        "requiresPasswordChange": false
       }
      }
  end: {by: server}
- id: 230
  began: 1m56.611s
  request:
    method: GET
    url: /users?search=fidelity
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['395'], Content-Type: [application/json]}
    duration: 464ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/UserPaginatedResponse.json",
       "success": true,
       "data": [
        {
         "id": "ad355471-1675-4e16-aa40-384558261d17",
         "username": "fidelity",
         "roles": [
          "user"
         ],
         "canDelete": true,
         "createdAt": "2027-01-01T03:50:40.857157Z",
         "updatedAt": "2027-01-01T03:50:40.857301Z",
         "requiresPasswordChange": false
        }
       ],
       "pagination": {
        "totalPages": 1,
        "totalItems": 1,
        "currentPage": 1,
        "itemsPerPage": 20
       }
      }
  end: {by: server}
- id: 231
  began: 1m57.076s
  request:
    method: GET
    url: /users/ad355471-1675-4e16-aa40-384558261d17
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['312'], Content-Type: [application/json]}
    duration: 480ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseUser.json",
       "success": true,
       "data": {
        "id": "ad355471-1675-4e16-aa40-384558261d17",
        "username": "fidelity",
        "roles": [
         "user"
        ],
        "canDelete": true,
        "createdAt": "2027-01-01T03:50:40.857157Z",
        "updatedAt": "2027-01-01T03:50:40.857301Z",
        "requiresPasswordChange": false
       }
      }
  end: {by: server}
- id: 232
  began: 1m57.557s
  request:
    method: PUT
    url: /users/ad355471-1675-4e16-aa40-384558261d17
    headers: {Content-Type: [application/json]}
    body: '{"displayName":"Fidelity"}'
  response:
    code: 200
    headers: {Content-Length: ['337'], Content-Type: [application/json]}
    duration: 441ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseUser.json",
       "success": true,
       "data": {
        "id": "ad355471-1675-4e16-aa40-384558261d17",
        "username": "fidelity",
        "displayName": "Fidelity",
        "roles": [
         "user"
        ],
        "canDelete": true,
        "createdAt": "2027-01-01T03:50:40.857157Z",
        "updatedAt": "2027-01-01T03:50:42.241939Z",
        "requiresPasswordChange": false
       }
      }
  end: {by: server}
- id: 233
  began: 1m57.999s
  request:
    method: DELETE
    url: /users/ad355471-1675-4e16-aa40-384558261d17
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['146'], Content-Type: [application/json]}
    duration: 516ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseMessageResponse.json",
       "success": true,
       "data": {
        "message": "User deleted successfully"
       }
      }
  end: {by: server}
- id: 234
  began: 1m58.516s
  request:
    method: GET
    url: /users/ad355471-1675-4e16-aa40-384558261d17
    headers: {Content-Type: [application/json]}
  response:
    code: 404
    headers: {Content-Length: ['123'], Content-Type: [application/problem+json]}
    duration: 473ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Not Found",
       "status": 404,
       "detail": "User not found"
      }
  end: {by: server}
- id: 235
  began: 1m58.99s
  request:
    method: POST
    url: /customize/git-repositories
    headers: {Content-Type: [application/json]}
    body: '{"name":"fidelity","url":"https://git.invalid/fidelity.git","authType":"none","enabled":false}'
  response:
    code: 200
    headers: {Content-Length: ['371'], Content-Type: [application/json]}
    duration: 430ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseGitRepository.json",
       "success": true,
       "data": {
        "id": "391c0481-3490-44b5-a58a-7f4dbb7a8a96",
        "name": "fidelity",
        "url": "https://git.invalid/fidelity.git",
        "authType": "none",
        "sshHostKeyVerification": "accept_new",
        "enabled": false,
        "createdAt": "2027-01-01T03:50:43.668270484Z",
        "updatedAt": "2027-01-01T03:50:43.668277394Z"
       }
      }
  end: {by: server}
- id: 236
  began: 1m59.421s
  request:
    method: GET
    url: /customize/git-repositories?search=fidelity
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['454'], Content-Type: [application/json]}
    duration: 385ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/GitRepositoryPaginatedResponse.json",
       "success": true,
       "data": [
        {
         "id": "391c0481-3490-44b5-a58a-7f4dbb7a8a96",
         "name": "fidelity",
         "url": "https://git.invalid/fidelity.git",
         "authType": "none",
         "sshHostKeyVerification": "accept_new",
         "enabled": false,
         "createdAt": "2027-01-01T03:50:43.668270484Z",
         "updatedAt": "2027-01-01T03:50:43.668277394Z"
        }
       ],
       "pagination": {
        "totalPages": 1,
        "totalItems": 1,
        "currentPage": 1,
        "itemsPerPage": 20
       }
      }
  end: {by: server}
- id: 237
  began: 1m59.806s
  request:
    method: GET
    url: /customize/git-repositories/391c0481-3490-44b5-a58a-7f4dbb7a8a96
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['371'], Content-Type: [application/json]}
    duration: 361ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseGitRepository.json",
       "success": true,
       "data": {
        "id": "391c0481-3490-44b5-a58a-7f4dbb7a8a96",
        "name": "fidelity",
        "url": "https://git.invalid/fidelity.git",
        "authType": "none",
        "sshHostKeyVerification": "accept_new",
        "enabled": false,
        "createdAt": "2027-01-01T03:50:43.668270484Z",
        "updatedAt": "2027-01-01T03:50:43.668277394Z"
       }
      }
  end: {by: server}
- id: 238
  began: 2m0.168s
  request:
    method: PUT
    url: /customize/git-repositories/391c0481-3490-44b5-a58a-7f4dbb7a8a96
    headers: {Content-Type: [application/json]}
    body: '{"description":"Changed"}'
  response:
    code: 200
    headers: {Content-Length: ['395'], Content-Type: [application/json]}
    duration: 398ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseGitRepository.json",
       "success": true,
       "data": {
        "id": "391c0481-3490-44b5-a58a-7f4dbb7a8a96",
        "name": "fidelity",
        "url": "https://git.invalid/fidelity.git",
        "authType": "none",
        "sshHostKeyVerification": "accept_new",
        "description": "Changed",
        "enabled": false,
        "createdAt": "2027-01-01T03:50:43.668270484Z",
        "updatedAt": "2027-01-01T03:50:44.820700518Z"
       }
      }
  end: {by: server}
- id: 239
  began: 2m0.567s
  request:
    method: DELETE
    url: /customize/git-repositories/391c0481-3490-44b5-a58a-7f4dbb7a8a96
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['152'], Content-Type: [application/json]}
    duration: 381ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseMessageResponse.json",
       "success": true,
       "data": {
        "message": "Repository deleted successfully"
       }
      }
  end: {by: server}
- id: 240
  began: 2m0.948s
  request:
    method: GET
    url: /api-keys/nowhere
    headers: {Content-Type: [application/json]}
  response:
    code: 404
    headers: {Content-Length: ['126'], Content-Type: [application/problem+json]}
    duration: 318ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Not Found",
       "status": 404,
       "detail": "API key not found"
      }
  end: {by: server}
- id: 241
  began: 2m1.267s
  request:
    method: DELETE
    url: /api-keys/nowhere
    headers: {Content-Type: [application/json]}
  response:
    code: 404
    headers: {Content-Length: ['126'], Content-Type: [application/problem+json]}
    duration: 312ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Not Found",
       "status": 404,
       "detail": "API key not found"
      }
  end: {by: server}
- id: 242
  began: 2m1.58s
  request:
    method: GET
    url: /environments/0/notifications/settings/nowhere
    headers: {Content-Type: [application/json]}
  response:
    code: 404
    headers: {Content-Length: ['127'], Content-Type: [application/problem+json]}
    duration: 423ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Not Found",
       "status": 404,
       "detail": "Settings not found"
      }
  end: {by: server}
- id: 243
  began: 2m2.004s
  request:
    method: POST
    url: /environments/0/jobs/nowhere/run
    headers: {Content-Type: [application/json]}
  response:
    code: 400
    headers: {Content-Length: ['131'], Content-Type: [application/problem+json]}
    duration: 421ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ErrorModel.json",
       "title": "Bad Request",
       "status": 400,
       "detail": "unknown job: nowhere"
      }
  end: {by: server}
- id: 244
  began: 2m2.425s
  request:
    method: GET
    url: /environments/0/job-schedules
    headers: {Content-Type: [application/json]}
  response:
    code: 200
    headers: {Content-Length: ['469'], Content-Type: [application/json]}
    duration: 400ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/JobscheduleConfig.json",
       "environmentHealthInterval": "0 */2 * * * *",
       "eventCleanupInterval": "0 0 */6 * * *",
       "expiredSessionsCleanupInterval": "0 0 0 * * *",
       "autoUpdateInterval": "0 0 0 * * *",
       "dockerClientRefreshInterval": "*/30 * * * * *",
       "pollingInterval": "0 0 * * * *",
       "scheduledPruneInterval": "0 0 0 * * *",
       "gitopsSyncInterval": "0 */1 * * * *",
       "vulnerabilityScanInterval": "0 0 0 * * *",
       "autoHealInterval": "*/30 * * * * *"
      }
  end: {by: server}
