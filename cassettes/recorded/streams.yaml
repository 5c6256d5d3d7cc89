version: 2
cassette:
  format: 1
interactions:
- id: 0
  request:
    method: GET
    url: /openapi.json
  response:
    code: 200
    headers: {Content-Type: [application/openapi+json]}
    duration: 1ms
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
  end: {by: server}
- id: 1
  began: 26ms
  request:
    method: GET
    url: /environments/0/ws/containers/trace/logs?follow=false&tail=100&timestamps=true
    socket: true
  response:
    code: 101
    duration: 77ms
  frames:
  - at: 1ms
    from: server
    data: "2027-01-01T04:58:55.274494741Z \e[32mgreen\e[0m naïve ✓"
  - at: 1ms
    from: server
    data: '[STDERR] 2027-01-01T04:58:55.274398447Z panic: boom'
  - at: 1ms
    from: server
    data: '[STDERR] 2027-01-01T04:58:55.274517605Z     at main.go:42'
  end: {by: client, at: 501ms}
- id: 2
  began: 606ms
  request:
    method: GET
    url: /environments/0/ws/containers/ticker/logs?batched=true&follow=true&format=json&tail=0&timestamps=true
    socket: true
  response:
    code: 101
    duration: 61ms
  frames:
  - at: 800ms
    from: server
    data: '[{"seq":1,"level":"stdout","message":"tick 61","timestamp":"2027-01-01T04:59:54.696411084Z"}]'
  - at: 2s
    from: server
    data: '[{"seq":2,"level":"stdout","message":"tick 62","timestamp":"2027-01-01T04:59:55.697574047Z"}]'
  - at: 2.8s
    from: server
    data: '[{"seq":3,"level":"stdout","message":"tick 63","timestamp":"2027-01-01T04:59:56.698884439Z"}]'
  end: {by: client, at: 3s}
- id: 3
  began: 3.67s
  request:
    method: GET
    url: /environments/0/projects?archived=all&limit=-1
  response:
    code: 200
    headers: {Content-Type: [application/json]}
    duration: 211ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ProjectPaginatedResponse.json",
       "success": true,
       "data": [
        {
         "id": "e8cd8e96-7d03-451a-8f79-552882d4b4cf",
         "name": "gitea",
         "dirName": "gitea",
         "relativePath": "gitea",
         "path": "/tmp/arcane-lab/data/projects/gitea",
         "status": "running",
         "statusReason": "Project discovered from filesystem, status pending Docker service query",
         "serviceCount": 3,
         "runningCount": 3,
         "isArchived": false,
         "createdAt": "2027-01-01T04:58:42Z",
         "updatedAt": "2027-01-01T04:58:45Z",
         "runtimeServices": [
          {
           "name": "db",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "8681fcf5af689f43fe1632e38a3eeb52db5d853fedac8d7ea0a5824c8e4a20ee",
           "containerName": "gitea-db-1",
           "ports": [
            "8142:80/tcp"
           ]
          },
          {
           "name": "cache",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "10975ee31b87ed7cdb78ee90d4b2c461d07ce9a9993c81af5d69c10d3c032f9e",
           "containerName": "gitea-cache-1",
           "ports": [
            "8143:80/tcp"
           ]
          },
          {
           "name": "app",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "26902046b26a4b18cc6db802da72b4100e5b945a617b32f06984b37ed45da967",
           "containerName": "gitea-app-1",
           "ports": [
            "8141:80/tcp"
           ]
          }
         ],
         "updateInfo": {
          "status": "unknown",
          "hasUpdate": false,
          "imageCount": 1,
          "checkedImageCount": 0,
          "imagesWithUpdates": 0,
          "errorCount": 0,
          "imageRefs": [
           "127.0.0.1:5000/demo/base:1.0"
          ]
         }
        },
        {
         "id": "935d065c-edbb-46ea-bcbf-41e1b7d8396b",
         "name": "grafana",
         "dirName": "grafana",
         "relativePath": "grafana",
         "path": "/tmp/arcane-lab/data/projects/grafana",
         "status": "running",
         "statusReason": "Project discovered from filesystem, status pending Docker service query",
         "serviceCount": 3,
         "runningCount": 3,
         "isArchived": false,
         "createdAt": "2027-01-01T04:58:42Z",
         "updatedAt": "2027-01-01T04:58:46Z",
         "runtimeServices": [
          {
           "name": "db",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "b4ad1b9ac3a8dd088888999bae40f2f7bf5c216e452d20fe3a29008715395ad0",
           "containerName": "grafana-db-1",
           "ports": [
            "8162:80/tcp"
           ]
          },
          {
           "name": "app",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "6ff7215e236fb2acc10b1cbbaddd7c35c7d630d02f892d12b3e44a6544e31df9",
           "containerName": "grafana-app-1",
           "ports": [
            "8161:80/tcp"
           ]
          },
          {
           "name": "cache",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "db6ee4817021c6cc457fccccd518581448b66cba580f28659ab32ef3e0edf9c9",
           "containerName": "grafana-cache-1",
           "ports": [
            "8163:80/tcp"
           ]
          }
         ],
         "updateInfo": {
          "status": "unknown",
          "hasUpdate": false,
          "imageCount": 1,
          "checkedImageCount": 0,
          "imagesWithUpdates": 0,
          "errorCount": 0,
          "imageRefs": [
           "127.0.0.1:5000/demo/base:1.0"
          ]
         }
        },
        {
         "id": "72a0490e-c43b-45f4-bea1-40db676452d6",
         "name": "immich",
         "dirName": "immich",
         "relativePath": "immich",
         "path": "/tmp/arcane-lab/data/projects/immich",
         "status": "running",
         "statusReason": "Project discovered from filesystem, status pending Docker service query",
         "serviceCount": 3,
         "runningCount": 3,
         "isArchived": false,
         "createdAt": "2027-01-01T04:58:42Z",
         "updatedAt": "2027-01-01T04:58:47Z",
         "runtimeServices": [
          {
           "name": "db",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "8d44c5c9a14c16e5425597811f2cd167182d80cc433ee2f17fff378d4757689d",
           "containerName": "immich-db-1",
           "ports": [
            "8112:80/tcp"
           ]
          },
          {
           "name": "cache",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "4a9c6b6a32848ac44f747631d4d367d3a76dd9a04f359d1c8f932db685e03bab",
           "containerName": "immich-cache-1",
           "ports": [
            "8113:80/tcp"
           ]
          },
          {
           "name": "app",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "0650c1d4337378a041e6fb1c05b17a70608cb95ab8556b347832aec9df48545a",
           "containerName": "immich-app-1",
           "ports": [
            "8111:80/tcp"
           ]
          }
         ],
         "updateInfo": {
          "status": "unknown",
          "hasUpdate": false,
          "imageCount": 1,
          "checkedImageCount": 0,
          "imagesWithUpdates": 0,
          "errorCount": 0,
          "imageRefs": [
           "127.0.0.1:5000/demo/base:1.0"
          ]
         }
        },
        {
         "id": "15dce2e6-10f9-48ca-930a-93919f4f7beb",
         "name": "jellyfin",
         "dirName": "jellyfin",
         "relativePath": "jellyfin",
         "path": "/tmp/arcane-lab/data/projects/jellyfin",
         "status": "running",
         "statusReason": "Project discovered from filesystem, status pending Docker service query",
         "serviceCount": 3,
         "runningCount": 3,
         "isArchived": false,
         "createdAt": "2027-01-01T04:58:42Z",
         "updatedAt": "2027-01-01T04:58:48Z",
         "runtimeServices": [
          {
           "name": "cache",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "e3bb46ff7044919a33f05ad6fc93fabe63e3f41853b05b0cb7d225f5b7fb599e",
           "containerName": "jellyfin-cache-1",
           "ports": [
            "8123:80/tcp"
           ]
          },
          {
           "name": "db",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "cd3c81abb987c4cf919bc0f51ae3d4bb7427b67558215e08a93d7c43523f387f",
           "containerName": "jellyfin-db-1",
           "ports": [
            "8122:80/tcp"
           ]
          },
          {
           "name": "app",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "6a8bab693429ce02273b442bacb5ca4d9381988fe50accea27a32cd97a2a1095",
           "containerName": "jellyfin-app-1",
           "ports": [
            "8121:80/tcp"
           ]
          }
         ],
         "updateInfo": {
          "status": "unknown",
          "hasUpdate": false,
          "imageCount": 1,
          "checkedImageCount": 0,
          "imagesWithUpdates": 0,
          "errorCount": 0,
          "imageRefs": [
           "127.0.0.1:5000/demo/base:1.0"
          ]
         }
        },
        {
         "id": "8ffeb294-a506-41eb-b664-f9017e0941db",
         "name": "mealie",
         "dirName": "mealie",
         "relativePath": "mealie",
         "path": "/tmp/arcane-lab/data/projects/mealie",
         "status": "running",
         "statusReason": "Project discovered from filesystem, status pending Docker service query",
         "serviceCount": 3,
         "runningCount": 3,
         "isArchived": false,
         "createdAt": "2027-01-01T04:58:42Z",
         "updatedAt": "2027-01-01T04:59:48Z",
         "runtimeServices": [
          {
           "name": "app",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "088bc17daf7f644e48348febc4b6d5bcebcf7fe38c8df45ad258b47916ed2f1c",
           "containerName": "mealie-app-1",
           "ports": [
            "8181:80/tcp"
           ]
          },
          {
           "name": "db",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "398aea1f79f22d521ee79ee94d853dfcb2a1eaa7d4abed28ecf0a2414bbd2645",
           "containerName": "mealie-db-1",
           "ports": [
            "8182:80/tcp"
           ]
          },
          {
           "name": "cache",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "641c62d1ec1a4d0043ff6b954ec86b327fd438ba775d22b3fd44bc9d4a870a22",
           "containerName": "mealie-cache-1",
           "ports": [
            "8183:80/tcp"
           ]
          }
         ],
         "updateInfo": {
          "status": "unknown",
          "hasUpdate": false,
          "imageCount": 1,
          "checkedImageCount": 0,
          "imagesWithUpdates": 0,
          "errorCount": 0,
          "imageRefs": [
           "127.0.0.1:5000/demo/base:1.0"
          ]
         }
        },
        {
         "id": "10fdf7b0-0b33-48fc-823d-ffcd4290d02a",
         "name": "nextcloud",
         "dirName": "nextcloud",
         "relativePath": "nextcloud",
         "path": "/tmp/arcane-lab/data/projects/nextcloud",
         "status": "running",
         "statusReason": "Project discovered from filesystem, status pending Docker service query",
         "serviceCount": 3,
         "runningCount": 3,
         "isArchived": false,
         "createdAt": "2027-01-01T04:58:42Z",
         "updatedAt": "2027-01-01T04:58:51Z",
         "runtimeServices": [
          {
           "name": "db",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "430313add87177aa6eb8e501c53bbac34b0cec5978120a1e4eb30f431e72681a",
           "containerName": "nextcloud-db-1",
           "ports": [
            "8152:80/tcp"
           ]
          },
          {
           "name": "cache",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "3cd848e064ff2ae4bf786412b4580cfb72af0bd3ff9f034cbb7621824d0a4e7c",
           "containerName": "nextcloud-cache-1",
           "ports": [
            "8153:80/tcp"
           ]
          },
          {
           "name": "app",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "7b24c78b39aa5e5ac4b2881eb78b16a46cf2ecd9a0f6a2eb73cf6d3778ccd555",
           "containerName": "nextcloud-app-1",
           "ports": [
            "8151:80/tcp"
           ]
          }
         ],
         "updateInfo": {
          "status": "unknown",
          "hasUpdate": false,
          "imageCount": 1,
          "checkedImageCount": 0,
          "imagesWithUpdates": 0,
          "errorCount": 0,
          "imageRefs": [
           "127.0.0.1:5000/demo/base:1.0"
          ]
         }
        },
        {
         "id": "9a7705f8-ef9f-4fe0-80f8-dc0a527926ab",
         "name": "paperless",
         "dirName": "paperless",
         "relativePath": "paperless",
         "path": "/tmp/arcane-lab/data/projects/paperless",
         "status": "running",
         "statusReason": "Project discovered from filesystem, status pending Docker service query",
         "serviceCount": 3,
         "runningCount": 3,
         "isArchived": false,
         "createdAt": "2027-01-01T04:58:42Z",
         "updatedAt": "2027-01-01T04:58:53Z",
         "runtimeServices": [
          {
           "name": "app",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "4268e6ed7aa42c8f6b6b2d14eba15e1c4a9e8ebd041eb4ad8fa5e70535cb1433",
           "containerName": "paperless-app-1",
           "ports": [
            "8131:80/tcp"
           ]
          },
          {
           "name": "db",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "6e50bf3a1f0188161d8b1e6257618c96f862ada3f01261166ccda76334c8f86a",
           "containerName": "paperless-db-1",
           "ports": [
            "8132:80/tcp"
           ]
          },
          {
           "name": "cache",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "de49ddc89bcbe03e71cc767d88fe9c096934e7f55a3f4910d8d644b060f33d37",
           "containerName": "paperless-cache-1",
           "ports": [
            "8133:80/tcp"
           ]
          }
         ],
         "updateInfo": {
          "status": "unknown",
          "hasUpdate": false,
          "imageCount": 1,
          "checkedImageCount": 0,
          "imagesWithUpdates": 0,
          "errorCount": 0,
          "imageRefs": [
           "127.0.0.1:5000/demo/base:1.0"
          ]
         }
        },
        {
         "id": "d3315368-c02c-45d0-8a32-26e9fa7c3ee8",
         "name": "vaultwarden",
         "dirName": "vaultwarden",
         "relativePath": "vaultwarden",
         "path": "/tmp/arcane-lab/data/projects/vaultwarden",
         "status": "running",
         "statusReason": "Project discovered from filesystem, status pending Docker service query",
         "serviceCount": 3,
         "runningCount": 3,
         "isArchived": false,
         "createdAt": "2027-01-01T04:58:42Z",
         "updatedAt": "2027-01-01T04:58:54Z",
         "runtimeServices": [
          {
           "name": "app",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "0d83d5ebc8e55a76ed7ea3206c0a768fb8e9b1108c18757768d30a9e7066f86b",
           "containerName": "vaultwarden-app-1",
           "ports": [
            "8171:80/tcp"
           ]
          },
          {
           "name": "cache",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "d984e3478457377a1a3d2c3593bb84f015a8719e9f3212aea7a11e05718af383",
           "containerName": "vaultwarden-cache-1",
           "ports": [
            "8173:80/tcp"
           ]
          },
          {
           "name": "db",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "906c77b02c62701a21faf2a1f1cfe9eda3226589fce616608b205e28288629c3",
           "containerName": "vaultwarden-db-1",
           "ports": [
            "8172:80/tcp"
           ]
          }
         ],
         "updateInfo": {
          "status": "unknown",
          "hasUpdate": false,
          "imageCount": 1,
          "checkedImageCount": 0,
          "imagesWithUpdates": 0,
          "errorCount": 0,
          "imageRefs": [
           "127.0.0.1:5000/demo/base:1.0"
          ]
         }
        }
       ],
       "pagination": {
        "totalPages": 1,
        "totalItems": 8,
        "currentPage": 1,
        "itemsPerPage": 8
       }
      }
  end: {by: server}
- id: 4
  began: 3.883s
  request:
    method: GET
    url: /environments/0/projects/72a0490e-c43b-45f4-bea1-40db676452d6/runtime
  response:
    code: 200
    headers: {Content-Type: [application/json]}
    duration: 100ms
    scrubbed: true
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseDetails.json",
       "success": true,
       "data": {
        "id": "72a0490e-c43b-45f4-bea1-40db676452d6",
        "name": "immich",
        "dirName": "immich",
        "relativePath": "immich",
        "path": "/tmp/arcane-lab/data/projects/immich",
        "composeFileName": "compose.yaml",
        "status": "running",
        "statusReason": "Project discovered from filesystem, status pending Docker service query",
        "serviceCount": 3,
        "runningCount": 3,
        "isArchived": false,
        "createdAt": "2027-01-01T04:58:42Z",
        "updatedAt": "2027-01-01T04:58:47Z",
        "runtimeServices": [
         {
          "name": "db",
          "image": "127.0.0.1:5000/demo/base:1.0",
          "status": "running",
          "containerId": "8d44c5c9a14c16e5425597811f2cd167182d80cc433ee2f17fff378d4757689d",
          "containerName": "immich-db-1",
          "ports": [
           "8112:80/tcp"
          ],
          "serviceConfig": {
           "command": [
            "sh",
            "-c",
            "echo db ready; exec httpd -f -p 80 -h /www"
           ],
           "entrypoint": null,
           "environment": {
            "DATABASE_URL": "postgres://app:__ARCANE_MASKED__@db:5432/app",
            "DB_PASSWORD": "__ARCANE_MASKED__",
            "TZ": "Europe/Madrid"
           },
           "image": "127.0.0.1:5000/demo/base:1.0",
           "labels": {
            "traefik.enable": "true",
            "traefik.http.routers.immich-db.rule": "Host(`immich.home.example`)"
           },
           "networks": {
            "default": null
           },
           "ports": [
            {
             "mode": "ingress",
             "host_ip": "127.0.0.1",
             "target": 80,
             "published": "8112",
             "protocol": "tcp"
            }
           ],
           "restart": "unless-stopped",
           "stop_signal": "SIGKILL",
           "volumes": [
            {
             "type": "volume",
             "source": "db-data",
             "target": "/data",
             "volume": {}
            }
           ]
          }
         },
         {
          "name": "cache",
          "image": "127.0.0.1:5000/demo/base:1.0",
          "status": "running",
          "containerId": "4a9c6b6a32848ac44f747631d4d367d3a76dd9a04f359d1c8f932db685e03bab",
          "containerName": "immich-cache-1",
          "ports": [
           "8113:80/tcp"
          ],
          "serviceConfig": {
           "command": [
            "sh",
            "-c",
            "echo cache ready; exec httpd -f -p 80 -h /www"
           ],
           "entrypoint": null,
           "environment": {
            "DATABASE_URL": "postgres://app:__ARCANE_MASKED__@db:5432/app",
            "DB_PASSWORD": "__ARCANE_MASKED__",
            "TZ": "Europe/Madrid"
           },
           "image": "127.0.0.1:5000/demo/base:1.0",
           "labels": {
            "traefik.enable": "true",
            "traefik.http.routers.immich-cache.rule": "Host(`immich.home.example`)"
           },
           "networks": {
            "default": null
           },
           "ports": [
            {
             "mode": "ingress",
             "host_ip": "127.0.0.1",
             "target": 80,
             "published": "8113",
             "protocol": "tcp"
            }
           ],
           "restart": "unless-stopped",
           "stop_signal": "SIGKILL",
           "volumes": [
            {
             "type": "volume",
             "source": "cache-data",
             "target": "/data",
             "volume": {}
            }
           ]
          }
         },
         {
          "name": "app",
          "image": "127.0.0.1:5000/demo/base:1.0",
          "status": "running",
          "containerId": "0650c1d4337378a041e6fb1c05b17a70608cb95ab8556b347832aec9df48545a",
          "containerName": "immich-app-1",
          "ports": [
           "8111:80/tcp"
          ],
          "serviceConfig": {
           "command": [
            "sh",
            "-c",
            "echo app ready; exec httpd -f -p 80 -h /www"
           ],
           "entrypoint": null,
           "environment": {
            "DATABASE_URL": "postgres://app:__ARCANE_MASKED__@db:5432/app",
            "DB_PASSWORD": "__ARCANE_MASKED__",
            "TZ": "Europe/Madrid"
           },
           "image": "127.0.0.1:5000/demo/base:1.0",
           "labels": {
            "traefik.enable": "true",
            "traefik.http.routers.immich-app.rule": "Host(`immich.home.example`)"
           },
           "networks": {
            "default": null
           },
           "ports": [
            {
             "mode": "ingress",
             "host_ip": "127.0.0.1",
             "target": 80,
             "published": "8111",
             "protocol": "tcp"
            }
           ],
           "restart": "unless-stopped",
           "stop_signal": "SIGKILL",
           "volumes": [
            {
             "type": "volume",
             "source": "app-data",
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
- id: 5
  began: 3.985s
  request:
    method: GET
    url: /environments/0/ws/containers/8d44c5c9a14c16e5425597811f2cd167182d80cc433ee2f17fff378d4757689d/logs?follow=false&tail=100&timestamps=true
    socket: true
  response:
    code: 101
    duration: 91ms
  frames:
  - at: 1ms
    from: server
    data: '2027-01-01T04:58:47.044567134Z db ready'
  end: {by: client, at: 501ms}
- id: 6
  began: 3.985s
  request:
    method: GET
    url: /environments/0/ws/containers/0650c1d4337378a041e6fb1c05b17a70608cb95ab8556b347832aec9df48545a/logs?follow=false&tail=100&timestamps=true
    socket: true
  response:
    code: 101
    duration: 66ms
  frames:
  - at: 8ms
    from: server
    data: '2027-01-01T04:58:47.019072809Z app ready'
  end: {by: client, at: 508ms}
- id: 7
  began: 3.985s
  request:
    method: GET
    url: /environments/0/ws/containers/4a9c6b6a32848ac44f747631d4d367d3a76dd9a04f359d1c8f932db685e03bab/logs?follow=false&tail=100&timestamps=true
    socket: true
  response:
    code: 101
    duration: 94ms
  frames:
  - at: 1ms
    from: server
    data: '2027-01-01T04:58:46.996989999Z cache ready'
  end: {by: client, at: 501ms}
- id: 8
  began: 4.74s
  request:
    method: GET
    url: /environments/0/projects?archived=all&limit=-1
  response:
    code: 200
    headers: {Content-Type: [application/json]}
    duration: 88ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ProjectPaginatedResponse.json",
       "success": true,
       "data": [
        {
         "id": "e8cd8e96-7d03-451a-8f79-552882d4b4cf",
         "name": "gitea",
         "dirName": "gitea",
         "relativePath": "gitea",
         "path": "/tmp/arcane-lab/data/projects/gitea",
         "status": "running",
         "statusReason": "Project discovered from filesystem, status pending Docker service query",
         "serviceCount": 3,
         "runningCount": 3,
         "isArchived": false,
         "createdAt": "2027-01-01T04:58:42Z",
         "updatedAt": "2027-01-01T04:58:45Z",
         "runtimeServices": [
          {
           "name": "db",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "8681fcf5af689f43fe1632e38a3eeb52db5d853fedac8d7ea0a5824c8e4a20ee",
           "containerName": "gitea-db-1",
           "ports": [
            "8142:80/tcp"
           ]
          },
          {
           "name": "cache",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "10975ee31b87ed7cdb78ee90d4b2c461d07ce9a9993c81af5d69c10d3c032f9e",
           "containerName": "gitea-cache-1",
           "ports": [
            "8143:80/tcp"
           ]
          },
          {
           "name": "app",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "26902046b26a4b18cc6db802da72b4100e5b945a617b32f06984b37ed45da967",
           "containerName": "gitea-app-1",
           "ports": [
            "8141:80/tcp"
           ]
          }
         ],
         "updateInfo": {
          "status": "unknown",
          "hasUpdate": false,
          "imageCount": 1,
          "checkedImageCount": 0,
          "imagesWithUpdates": 0,
          "errorCount": 0,
          "imageRefs": [
           "127.0.0.1:5000/demo/base:1.0"
          ]
         }
        },
        {
         "id": "935d065c-edbb-46ea-bcbf-41e1b7d8396b",
         "name": "grafana",
         "dirName": "grafana",
         "relativePath": "grafana",
         "path": "/tmp/arcane-lab/data/projects/grafana",
         "status": "running",
         "statusReason": "Project discovered from filesystem, status pending Docker service query",
         "serviceCount": 3,
         "runningCount": 3,
         "isArchived": false,
         "createdAt": "2027-01-01T04:58:42Z",
         "updatedAt": "2027-01-01T04:58:46Z",
         "runtimeServices": [
          {
           "name": "db",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "b4ad1b9ac3a8dd088888999bae40f2f7bf5c216e452d20fe3a29008715395ad0",
           "containerName": "grafana-db-1",
           "ports": [
            "8162:80/tcp"
           ]
          },
          {
           "name": "app",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "6ff7215e236fb2acc10b1cbbaddd7c35c7d630d02f892d12b3e44a6544e31df9",
           "containerName": "grafana-app-1",
           "ports": [
            "8161:80/tcp"
           ]
          },
          {
           "name": "cache",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "db6ee4817021c6cc457fccccd518581448b66cba580f28659ab32ef3e0edf9c9",
           "containerName": "grafana-cache-1",
           "ports": [
            "8163:80/tcp"
           ]
          }
         ],
         "updateInfo": {
          "status": "unknown",
          "hasUpdate": false,
          "imageCount": 1,
          "checkedImageCount": 0,
          "imagesWithUpdates": 0,
          "errorCount": 0,
          "imageRefs": [
           "127.0.0.1:5000/demo/base:1.0"
          ]
         }
        },
        {
         "id": "72a0490e-c43b-45f4-bea1-40db676452d6",
         "name": "immich",
         "dirName": "immich",
         "relativePath": "immich",
         "path": "/tmp/arcane-lab/data/projects/immich",
         "status": "running",
         "statusReason": "Project discovered from filesystem, status pending Docker service query",
         "serviceCount": 3,
         "runningCount": 3,
         "isArchived": false,
         "createdAt": "2027-01-01T04:58:42Z",
         "updatedAt": "2027-01-01T04:58:47Z",
         "runtimeServices": [
          {
           "name": "db",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "8d44c5c9a14c16e5425597811f2cd167182d80cc433ee2f17fff378d4757689d",
           "containerName": "immich-db-1",
           "ports": [
            "8112:80/tcp"
           ]
          },
          {
           "name": "cache",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "4a9c6b6a32848ac44f747631d4d367d3a76dd9a04f359d1c8f932db685e03bab",
           "containerName": "immich-cache-1",
           "ports": [
            "8113:80/tcp"
           ]
          },
          {
           "name": "app",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "0650c1d4337378a041e6fb1c05b17a70608cb95ab8556b347832aec9df48545a",
           "containerName": "immich-app-1",
           "ports": [
            "8111:80/tcp"
           ]
          }
         ],
         "updateInfo": {
          "status": "unknown",
          "hasUpdate": false,
          "imageCount": 1,
          "checkedImageCount": 0,
          "imagesWithUpdates": 0,
          "errorCount": 0,
          "imageRefs": [
           "127.0.0.1:5000/demo/base:1.0"
          ]
         }
        },
        {
         "id": "15dce2e6-10f9-48ca-930a-93919f4f7beb",
         "name": "jellyfin",
         "dirName": "jellyfin",
         "relativePath": "jellyfin",
         "path": "/tmp/arcane-lab/data/projects/jellyfin",
         "status": "running",
         "statusReason": "Project discovered from filesystem, status pending Docker service query",
         "serviceCount": 3,
         "runningCount": 3,
         "isArchived": false,
         "createdAt": "2027-01-01T04:58:42Z",
         "updatedAt": "2027-01-01T04:58:48Z",
         "runtimeServices": [
          {
           "name": "cache",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "e3bb46ff7044919a33f05ad6fc93fabe63e3f41853b05b0cb7d225f5b7fb599e",
           "containerName": "jellyfin-cache-1",
           "ports": [
            "8123:80/tcp"
           ]
          },
          {
           "name": "db",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "cd3c81abb987c4cf919bc0f51ae3d4bb7427b67558215e08a93d7c43523f387f",
           "containerName": "jellyfin-db-1",
           "ports": [
            "8122:80/tcp"
           ]
          },
          {
           "name": "app",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "6a8bab693429ce02273b442bacb5ca4d9381988fe50accea27a32cd97a2a1095",
           "containerName": "jellyfin-app-1",
           "ports": [
            "8121:80/tcp"
           ]
          }
         ],
         "updateInfo": {
          "status": "unknown",
          "hasUpdate": false,
          "imageCount": 1,
          "checkedImageCount": 0,
          "imagesWithUpdates": 0,
          "errorCount": 0,
          "imageRefs": [
           "127.0.0.1:5000/demo/base:1.0"
          ]
         }
        },
        {
         "id": "8ffeb294-a506-41eb-b664-f9017e0941db",
         "name": "mealie",
         "dirName": "mealie",
         "relativePath": "mealie",
         "path": "/tmp/arcane-lab/data/projects/mealie",
         "status": "running",
         "statusReason": "Project discovered from filesystem, status pending Docker service query",
         "serviceCount": 3,
         "runningCount": 3,
         "isArchived": false,
         "createdAt": "2027-01-01T04:58:42Z",
         "updatedAt": "2027-01-01T04:59:48Z",
         "runtimeServices": [
          {
           "name": "app",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "088bc17daf7f644e48348febc4b6d5bcebcf7fe38c8df45ad258b47916ed2f1c",
           "containerName": "mealie-app-1",
           "ports": [
            "8181:80/tcp"
           ]
          },
          {
           "name": "db",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "398aea1f79f22d521ee79ee94d853dfcb2a1eaa7d4abed28ecf0a2414bbd2645",
           "containerName": "mealie-db-1",
           "ports": [
            "8182:80/tcp"
           ]
          },
          {
           "name": "cache",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "641c62d1ec1a4d0043ff6b954ec86b327fd438ba775d22b3fd44bc9d4a870a22",
           "containerName": "mealie-cache-1",
           "ports": [
            "8183:80/tcp"
           ]
          }
         ],
         "updateInfo": {
          "status": "unknown",
          "hasUpdate": false,
          "imageCount": 1,
          "checkedImageCount": 0,
          "imagesWithUpdates": 0,
          "errorCount": 0,
          "imageRefs": [
           "127.0.0.1:5000/demo/base:1.0"
          ]
         }
        },
        {
         "id": "10fdf7b0-0b33-48fc-823d-ffcd4290d02a",
         "name": "nextcloud",
         "dirName": "nextcloud",
         "relativePath": "nextcloud",
         "path": "/tmp/arcane-lab/data/projects/nextcloud",
         "status": "running",
         "statusReason": "Project discovered from filesystem, status pending Docker service query",
         "serviceCount": 3,
         "runningCount": 3,
         "isArchived": false,
         "createdAt": "2027-01-01T04:58:42Z",
         "updatedAt": "2027-01-01T04:58:51Z",
         "runtimeServices": [
          {
           "name": "db",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "430313add87177aa6eb8e501c53bbac34b0cec5978120a1e4eb30f431e72681a",
           "containerName": "nextcloud-db-1",
           "ports": [
            "8152:80/tcp"
           ]
          },
          {
           "name": "cache",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "3cd848e064ff2ae4bf786412b4580cfb72af0bd3ff9f034cbb7621824d0a4e7c",
           "containerName": "nextcloud-cache-1",
           "ports": [
            "8153:80/tcp"
           ]
          },
          {
           "name": "app",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "7b24c78b39aa5e5ac4b2881eb78b16a46cf2ecd9a0f6a2eb73cf6d3778ccd555",
           "containerName": "nextcloud-app-1",
           "ports": [
            "8151:80/tcp"
           ]
          }
         ],
         "updateInfo": {
          "status": "unknown",
          "hasUpdate": false,
          "imageCount": 1,
          "checkedImageCount": 0,
          "imagesWithUpdates": 0,
          "errorCount": 0,
          "imageRefs": [
           "127.0.0.1:5000/demo/base:1.0"
          ]
         }
        },
        {
         "id": "9a7705f8-ef9f-4fe0-80f8-dc0a527926ab",
         "name": "paperless",
         "dirName": "paperless",
         "relativePath": "paperless",
         "path": "/tmp/arcane-lab/data/projects/paperless",
         "status": "running",
         "statusReason": "Project discovered from filesystem, status pending Docker service query",
         "serviceCount": 3,
         "runningCount": 3,
         "isArchived": false,
         "createdAt": "2027-01-01T04:58:42Z",
         "updatedAt": "2027-01-01T04:58:53Z",
         "runtimeServices": [
          {
           "name": "app",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "4268e6ed7aa42c8f6b6b2d14eba15e1c4a9e8ebd041eb4ad8fa5e70535cb1433",
           "containerName": "paperless-app-1",
           "ports": [
            "8131:80/tcp"
           ]
          },
          {
           "name": "db",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "6e50bf3a1f0188161d8b1e6257618c96f862ada3f01261166ccda76334c8f86a",
           "containerName": "paperless-db-1",
           "ports": [
            "8132:80/tcp"
           ]
          },
          {
           "name": "cache",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "de49ddc89bcbe03e71cc767d88fe9c096934e7f55a3f4910d8d644b060f33d37",
           "containerName": "paperless-cache-1",
           "ports": [
            "8133:80/tcp"
           ]
          }
         ],
         "updateInfo": {
          "status": "unknown",
          "hasUpdate": false,
          "imageCount": 1,
          "checkedImageCount": 0,
          "imagesWithUpdates": 0,
          "errorCount": 0,
          "imageRefs": [
           "127.0.0.1:5000/demo/base:1.0"
          ]
         }
        },
        {
         "id": "d3315368-c02c-45d0-8a32-26e9fa7c3ee8",
         "name": "vaultwarden",
         "dirName": "vaultwarden",
         "relativePath": "vaultwarden",
         "path": "/tmp/arcane-lab/data/projects/vaultwarden",
         "status": "running",
         "statusReason": "Project discovered from filesystem, status pending Docker service query",
         "serviceCount": 3,
         "runningCount": 3,
         "isArchived": false,
         "createdAt": "2027-01-01T04:58:42Z",
         "updatedAt": "2027-01-01T04:58:54Z",
         "runtimeServices": [
          {
           "name": "app",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "0d83d5ebc8e55a76ed7ea3206c0a768fb8e9b1108c18757768d30a9e7066f86b",
           "containerName": "vaultwarden-app-1",
           "ports": [
            "8171:80/tcp"
           ]
          },
          {
           "name": "cache",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "d984e3478457377a1a3d2c3593bb84f015a8719e9f3212aea7a11e05718af383",
           "containerName": "vaultwarden-cache-1",
           "ports": [
            "8173:80/tcp"
           ]
          },
          {
           "name": "db",
           "image": "127.0.0.1:5000/demo/base:1.0",
           "status": "running",
           "containerId": "906c77b02c62701a21faf2a1f1cfe9eda3226589fce616608b205e28288629c3",
           "containerName": "vaultwarden-db-1",
           "ports": [
            "8172:80/tcp"
           ]
          }
         ],
         "updateInfo": {
          "status": "unknown",
          "hasUpdate": false,
          "imageCount": 1,
          "checkedImageCount": 0,
          "imagesWithUpdates": 0,
          "errorCount": 0,
          "imageRefs": [
           "127.0.0.1:5000/demo/base:1.0"
          ]
         }
        }
       ],
       "pagination": {
        "totalPages": 1,
        "totalItems": 8,
        "currentPage": 1,
        "itemsPerPage": 8
       }
      }
  end: {by: server}
- id: 9
  began: 4.83s
  request:
    method: GET
    url: /environments/0/projects/72a0490e-c43b-45f4-bea1-40db676452d6/runtime
  response:
    code: 200
    headers: {Content-Type: [application/json]}
    duration: 87ms
    scrubbed: true
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/BaseApiResponseDetails.json",
       "success": true,
       "data": {
        "id": "72a0490e-c43b-45f4-bea1-40db676452d6",
        "name": "immich",
        "dirName": "immich",
        "relativePath": "immich",
        "path": "/tmp/arcane-lab/data/projects/immich",
        "composeFileName": "compose.yaml",
        "status": "running",
        "statusReason": "Project discovered from filesystem, status pending Docker service query",
        "serviceCount": 3,
        "runningCount": 3,
        "isArchived": false,
        "createdAt": "2027-01-01T04:58:42Z",
        "updatedAt": "2027-01-01T04:58:47Z",
        "runtimeServices": [
         {
          "name": "db",
          "image": "127.0.0.1:5000/demo/base:1.0",
          "status": "running",
          "containerId": "8d44c5c9a14c16e5425597811f2cd167182d80cc433ee2f17fff378d4757689d",
          "containerName": "immich-db-1",
          "ports": [
           "8112:80/tcp"
          ],
          "serviceConfig": {
           "command": [
            "sh",
            "-c",
            "echo db ready; exec httpd -f -p 80 -h /www"
           ],
           "entrypoint": null,
           "environment": {
            "DATABASE_URL": "postgres://app:__ARCANE_MASKED__@db:5432/app",
            "DB_PASSWORD": "__ARCANE_MASKED__",
            "TZ": "Europe/Madrid"
           },
           "image": "127.0.0.1:5000/demo/base:1.0",
           "labels": {
            "traefik.enable": "true",
            "traefik.http.routers.immich-db.rule": "Host(`immich.home.example`)"
           },
           "networks": {
            "default": null
           },
           "ports": [
            {
             "mode": "ingress",
             "host_ip": "127.0.0.1",
             "target": 80,
             "published": "8112",
             "protocol": "tcp"
            }
           ],
           "restart": "unless-stopped",
           "stop_signal": "SIGKILL",
           "volumes": [
            {
             "type": "volume",
             "source": "db-data",
             "target": "/data",
             "volume": {}
            }
           ]
          }
         },
         {
          "name": "cache",
          "image": "127.0.0.1:5000/demo/base:1.0",
          "status": "running",
          "containerId": "4a9c6b6a32848ac44f747631d4d367d3a76dd9a04f359d1c8f932db685e03bab",
          "containerName": "immich-cache-1",
          "ports": [
           "8113:80/tcp"
          ],
          "serviceConfig": {
           "command": [
            "sh",
            "-c",
            "echo cache ready; exec httpd -f -p 80 -h /www"
           ],
           "entrypoint": null,
           "environment": {
            "DATABASE_URL": "postgres://app:__ARCANE_MASKED__@db:5432/app",
            "DB_PASSWORD": "__ARCANE_MASKED__",
            "TZ": "Europe/Madrid"
           },
           "image": "127.0.0.1:5000/demo/base:1.0",
           "labels": {
            "traefik.enable": "true",
            "traefik.http.routers.immich-cache.rule": "Host(`immich.home.example`)"
           },
           "networks": {
            "default": null
           },
           "ports": [
            {
             "mode": "ingress",
             "host_ip": "127.0.0.1",
             "target": 80,
             "published": "8113",
             "protocol": "tcp"
            }
           ],
           "restart": "unless-stopped",
           "stop_signal": "SIGKILL",
           "volumes": [
            {
             "type": "volume",
             "source": "cache-data",
             "target": "/data",
             "volume": {}
            }
           ]
          }
         },
         {
          "name": "app",
          "image": "127.0.0.1:5000/demo/base:1.0",
          "status": "running",
          "containerId": "0650c1d4337378a041e6fb1c05b17a70608cb95ab8556b347832aec9df48545a",
          "containerName": "immich-app-1",
          "ports": [
           "8111:80/tcp"
          ],
          "serviceConfig": {
           "command": [
            "sh",
            "-c",
            "echo app ready; exec httpd -f -p 80 -h /www"
           ],
           "entrypoint": null,
           "environment": {
            "DATABASE_URL": "postgres://app:__ARCANE_MASKED__@db:5432/app",
            "DB_PASSWORD": "__ARCANE_MASKED__",
            "TZ": "Europe/Madrid"
           },
           "image": "127.0.0.1:5000/demo/base:1.0",
           "labels": {
            "traefik.enable": "true",
            "traefik.http.routers.immich-app.rule": "Host(`immich.home.example`)"
           },
           "networks": {
            "default": null
           },
           "ports": [
            {
             "mode": "ingress",
             "host_ip": "127.0.0.1",
             "target": 80,
             "published": "8111",
             "protocol": "tcp"
            }
           ],
           "restart": "unless-stopped",
           "stop_signal": "SIGKILL",
           "volumes": [
            {
             "type": "volume",
             "source": "app-data",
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
- id: 10
  began: 4.918s
  request:
    method: GET
    url: /environments/0/ws/containers/8d44c5c9a14c16e5425597811f2cd167182d80cc433ee2f17fff378d4757689d/logs?follow=false&since=1s&tail=100&timestamps=true
    socket: true
  response:
    code: 101
    duration: 77ms
  end: {by: client, at: 500ms}
- id: 11
  began: 4.918s
  request:
    method: GET
    url: /environments/0/ws/containers/0650c1d4337378a041e6fb1c05b17a70608cb95ab8556b347832aec9df48545a/logs?follow=false&since=1s&tail=100&timestamps=true
    socket: true
  response:
    code: 101
    duration: 65ms
  end: {by: client, at: 500ms}
- id: 12
  began: 4.918s
  request:
    method: GET
    url: /environments/0/ws/containers/4a9c6b6a32848ac44f747631d4d367d3a76dd9a04f359d1c8f932db685e03bab/logs?follow=false&since=1s&tail=100&timestamps=true
    socket: true
  response:
    code: 101
    duration: 91ms
  end: {by: client, at: 500ms}
- id: 13
  began: 5.655s
  request:
    method: GET
    url: /environments/0/swarm/services?limit=-1
  response:
    code: 200
    headers: {Content-Length: ['496'], Content-Type: [application/json]}
    duration: 124ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/SwarmPaginatedResponseServiceSummary.json",
       "success": true,
       "data": [
        {
         "id": "i9xb4lkqn6pi3qvkvua8alwp8",
         "name": "pinger",
         "image": "busybox:latest",
         "mode": "replicated",
         "replicas": 1,
         "runningReplicas": 1,
         "ports": [],
         "createdAt": "2027-01-01T04:58:56.512737906Z",
         "updatedAt": "2027-01-01T04:58:56.512737906Z",
         "labels": {},
         "nodes": [
          "vm"
         ],
         "networks": [],
         "mounts": []
        }
       ],
       "pagination": {
        "totalPages": 0,
        "totalItems": 1,
        "currentPage": 1,
        "itemsPerPage": -1,
        "grandTotalItems": 1
       }
      }
  end: {by: server}
- id: 14
  began: 5.78s
  request:
    method: GET
    url: /environments/0/ws/swarm/services/pinger/logs?batched=true&follow=false&format=json&tail=100&timestamps=true
    socket: true
  response:
    code: 101
    duration: 83ms
  frames:
  - at: 11ms
    from: server
    data: '[{"seq":1,"level":"stdout","message":"com.docker.swarm.node.id=hm2r07vyip3iyem871tfjmpmt,com.docker.swarm.service.id=i9xb4lkqn6pi3qvkvua8alwp8,com.docker.swarm.task.id=zrlxwkt6ltc8ne4b1kol3u3d0 pong","timestamp":"2027-01-01T04:58:56.932244886Z"}]'
  end: {by: client, at: 511ms}
- id: 15
  began: 6.375s
  request:
    method: GET
    url: /environments/0/containers/ticker
  response:
    code: 200
    headers: {Content-Length: ['950'], Content-Type: [application/json]}
    duration: 71ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ContainerDetailsResponse.json",
       "success": true,
       "data": {
        "id": "af6071ee23ff21d9fb51c2742265f1d441e46e1b79c8b69d8f7add0fa3873fcf",
        "name": "ticker",
        "image": "busybox",
        "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
        "created": "2027-01-01T04:58:54.360134278Z",
        "state": {
         "status": "running",
         "running": true,
         "startedAt": "2027-01-01T04:58:54.584754766Z",
         "finishedAt": "0001-01-01T00:00:00Z"
        },
        "config": {
         "env": [
          "PATH=/bin"
         ],
         "cmd": [
          "sh",
          "-c",
          "i=0; while :; do i=$((i+1)); echo \"tick $i\"; sleep 1; done"
         ]
        },
        "hostConfig": {
         "restartPolicy": "no"
        },
        "networkSettings": {
         "networks": {
          "bridge": {
           "ipamConfig": null,
           "macAddress": "02:42:ac:11:00:02",
           "networkId": "b37d8875c800345d87ba8238ac2d39ec118a1a588a600fb9ab4ab55f7bca5ec7",
           "endpointId": "278cf32d50751d8d65586a7d18a9a1efe74ea33192b3c2329117387ccc15da7f",
           "gateway": "172.17.0.1",
           "ipAddress": "172.17.0.2",
           "ipPrefixLen": 16
          }
         }
        },
        "ports": [],
        "mounts": []
       }
      }
  end: {by: server}
- id: 16
  began: 6.447s
  request:
    method: GET
    url: /environments/0/ws/containers/ticker/stats
    socket: true
  response:
    code: 101
    duration: 74ms
  frames:
  - at: 4ms
    from: server
    data: '{"id":"af6071ee23ff21d9fb51c2742265f1d441e46e1b79c8b69d8f7add0fa3873fcf","name":"/ticker","read":"2027-01-01T04:59:59.833088694Z","cpu_stats":{"cpu_usage":{"total_usage":106474999,"percpu_usage":[51764214,54710785],"usage_in_kernelmode":60000000,"usage_in_usermode":30000000},"system_cpu_usage":13202140000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":782336,"max_usage":3559424,"stats":{"active_anon":8192,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":102400,"inactive_file":0,"mapped_file":0,"pgfault":5328,"pgmajfault":0,"pgpgin":2153,"pgpgout":2126,"rss":110592,"rss_huge":0,"total_active_anon":8192,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":102400,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":5328,"total_pgmajfault":0,"total_pgpgin":2153,"total_pgpgout":2126,"total_rss":110592,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1322,"rx_packets":15,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":2},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":782336}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":782336}}'
  - at: 1.007s
    from: server
    data: '{"id":"af6071ee23ff21d9fb51c2742265f1d441e46e1b79c8b69d8f7add0fa3873fcf","name":"/ticker","read":"2027-01-01T05:00:00.836504397Z","cpu_stats":{"cpu_usage":{"total_usage":108120494,"percpu_usage":[51995539,56124955],"usage_in_kernelmode":60000000,"usage_in_usermode":40000000},"system_cpu_usage":13204160000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":692224,"max_usage":3559424,"stats":{"active_anon":8192,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":102400,"inactive_file":0,"mapped_file":0,"pgfault":5393,"pgmajfault":0,"pgpgin":2174,"pgpgout":2147,"rss":110592,"rss_huge":0,"total_active_anon":8192,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":102400,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":5393,"total_pgmajfault":0,"total_pgpgin":2174,"total_pgpgout":2147,"total_rss":110592,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1322,"rx_packets":15,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":2},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T04:59:59.833088694Z","precpu_stats":{"cpu_usage":{"total_usage":106474999,"percpu_usage":[51764214,54710785],"usage_in_kernelmode":60000000,"usage_in_usermode":30000000},"system_cpu_usage":13202140000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":1,"memoryTenths":0,"memoryUsageBytes":692224}}'
  - at: 2.01s
    from: server
    data: '{"id":"af6071ee23ff21d9fb51c2742265f1d441e46e1b79c8b69d8f7add0fa3873fcf","name":"/ticker","read":"2027-01-01T05:00:01.839628515Z","cpu_stats":{"cpu_usage":{"total_usage":109242538,"percpu_usage":[52885357,56357181],"usage_in_kernelmode":60000000,"usage_in_usermode":40000000},"system_cpu_usage":13206170000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":602112,"max_usage":3559424,"stats":{"active_anon":8192,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":57344,"inactive_file":0,"mapped_file":0,"pgfault":5458,"pgmajfault":0,"pgpgin":2195,"pgpgout":2168,"rss":110592,"rss_huge":0,"total_active_anon":8192,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":57344,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":5458,"total_pgmajfault":0,"total_pgpgin":2195,"total_pgpgout":2168,"total_rss":110592,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1322,"rx_packets":15,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":2},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:00.836504397Z","precpu_stats":{"cpu_usage":{"total_usage":108120494,"percpu_usage":[51995539,56124955],"usage_in_kernelmode":60000000,"usage_in_usermode":40000000},"system_cpu_usage":13204160000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":1,"memoryTenths":0,"memoryUsageBytes":602112}}'
  end: {by: client, at: 2.01s}
- id: 17
  began: 8.534s
  request:
    method: GET
    url: /environments/0/containers/crashed
  response:
    code: 200
    headers: {Content-Length: ['784'], Content-Type: [application/json]}
    duration: 76ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ContainerDetailsResponse.json",
       "success": true,
       "data": {
        "id": "8b2b7db236829a8f1423be66dc68f134ce8b948009698bb6845111d37cdd4e17",
        "name": "crashed",
        "image": "busybox",
        "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
        "created": "2027-01-01T04:58:55.532389388Z",
        "state": {
         "status": "exited",
         "running": false,
         "exitCode": 3,
         "startedAt": "2027-01-01T04:58:55.764693657Z",
         "finishedAt": "2027-01-01T04:58:55.765705731Z"
        },
        "config": {
         "env": [
          "PATH=/bin"
         ],
         "cmd": [
          "sh",
          "-c",
          "echo \"fatal: config.yml not found\" >&2; exit 3"
         ]
        },
        "hostConfig": {
         "restartPolicy": "no"
        },
        "networkSettings": {
         "networks": {
          "bridge": {
           "ipamConfig": null,
           "networkId": "b37d8875c800345d87ba8238ac2d39ec118a1a588a600fb9ab4ab55f7bca5ec7"
          }
         }
        },
        "ports": [],
        "mounts": []
       }
      }
  end: {by: server}
- id: 18
  began: 8.611s
  request:
    method: GET
    url: /environments/0/containers?limit=-1
  response:
    code: 200
    headers: {Content-Type: [application/json]}
    duration: 75ms
    indented: true
    body: |
      {
       "$schema": "http://arcane.invalid/api/schemas/ContainerPaginatedResponse.json",
       "success": true,
       "data": [
        {
         "id": "088bc17daf7f644e48348febc4b6d5bcebcf7fe38c8df45ad258b47916ed2f1c",
         "names": [
          "mealie-app-1"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo app ready; exec httpd -f -p 80 -h /www'",
         "created": 1798779586,
         "ports": [
          {
           "ip": "127.0.0.1",
           "privatePort": 80,
           "publicPort": 8181,
           "type": "tcp"
          }
         ],
         "labels": {
          "com.docker.compose.config-hash": "37a9ffcad098c36f08d01df6e3d9df43cedf39863e62ce2d5693463804735baf",
          "com.docker.compose.container-number": "1",
          "com.docker.compose.depends_on": "",
          "com.docker.compose.image": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
          "com.docker.compose.oneoff": "False",
          "com.docker.compose.project": "mealie",
          "com.docker.compose.project.config_files": "/tmp/arcane-lab/data/projects/mealie/compose.yaml",
          "com.docker.compose.project.working_dir": "/tmp/arcane-lab/data/projects/mealie",
          "com.docker.compose.replace": "app-1",
          "com.docker.compose.service": "app",
          "com.docker.compose.version": "",
          "traefik.enable": "true",
          "traefik.http.routers.mealie-app.rule": "Host(`mealie.home.example`)"
         },
         "state": "running",
         "status": "Up 14 seconds",
         "hostConfig": {
          "networkMode": "mealie_default"
         },
         "networkSettings": {
          "networks": {
           "mealie_default": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:16:00:04",
            "networkId": "f57d8345034ee12b431a8993fa8e4cf030a80bb344e4ade7a3052ed5c5fad9cc",
            "endpointId": "4430a93675818474cdb29f6b2e21bdbff94f8dcdd700e61ada648f82f62f989c",
            "gateway": "172.22.0.1",
            "ipAddress": "172.22.0.4",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": [
          {
           "type": "volume",
           "name": "mealie_app-data",
           "source": "/tmp/arcane-lab/docker/volumes/mealie_app-data/_data",
           "destination": "/data",
           "driver": "local",
           "mode": "rw",
           "rw": true
          }
         ]
        },
        {
         "id": "398aea1f79f22d521ee79ee94d853dfcb2a1eaa7d4abed28ecf0a2414bbd2645",
         "names": [
          "mealie-db-1"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo db ready; exec httpd -f -p 80 -h /www'",
         "created": 1798779586,
         "ports": [
          {
           "ip": "127.0.0.1",
           "privatePort": 80,
           "publicPort": 8182,
           "type": "tcp"
          }
         ],
         "labels": {
          "com.docker.compose.config-hash": "da913ef03ed0487aa076d79f84c982fdea982396bb0da253861308de048998bc",
          "com.docker.compose.container-number": "1",
          "com.docker.compose.depends_on": "",
          "com.docker.compose.image": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
          "com.docker.compose.oneoff": "False",
          "com.docker.compose.project": "mealie",
          "com.docker.compose.project.config_files": "/tmp/arcane-lab/data/projects/mealie/compose.yaml",
          "com.docker.compose.project.working_dir": "/tmp/arcane-lab/data/projects/mealie",
          "com.docker.compose.replace": "db-1",
          "com.docker.compose.service": "db",
          "com.docker.compose.version": "",
          "traefik.enable": "true",
          "traefik.http.routers.mealie-db.rule": "Host(`mealie.home.example`)"
         },
         "state": "running",
         "status": "Up 14 seconds",
         "hostConfig": {
          "networkMode": "mealie_default"
         },
         "networkSettings": {
          "networks": {
           "mealie_default": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:16:00:02",
            "networkId": "f57d8345034ee12b431a8993fa8e4cf030a80bb344e4ade7a3052ed5c5fad9cc",
            "endpointId": "7dbae2387703b334a79b2007f5a73f7baecadb42dfc6870e77179ee9c745bf50",
            "gateway": "172.22.0.1",
            "ipAddress": "172.22.0.2",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": [
          {
           "type": "volume",
           "name": "mealie_db-data",
           "source": "/tmp/arcane-lab/docker/volumes/mealie_db-data/_data",
           "destination": "/data",
           "driver": "local",
           "mode": "rw",
           "rw": true
          }
         ]
        },
        {
         "id": "641c62d1ec1a4d0043ff6b954ec86b327fd438ba775d22b3fd44bc9d4a870a22",
         "names": [
          "mealie-cache-1"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo cache ready; exec httpd -f -p 80 -h /www'",
         "created": 1798779586,
         "ports": [
          {
           "ip": "127.0.0.1",
           "privatePort": 80,
           "publicPort": 8183,
           "type": "tcp"
          }
         ],
         "labels": {
          "com.docker.compose.config-hash": "a36be11da97c146d653af0e94746edc84fca7132dc010b15279cb7e2e3ab6127",
          "com.docker.compose.container-number": "1",
          "com.docker.compose.depends_on": "",
          "com.docker.compose.image": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
          "com.docker.compose.oneoff": "False",
          "com.docker.compose.project": "mealie",
          "com.docker.compose.project.config_files": "/tmp/arcane-lab/data/projects/mealie/compose.yaml",
          "com.docker.compose.project.working_dir": "/tmp/arcane-lab/data/projects/mealie",
          "com.docker.compose.replace": "cache-1",
          "com.docker.compose.service": "cache",
          "com.docker.compose.version": "",
          "traefik.enable": "true",
          "traefik.http.routers.mealie-cache.rule": "Host(`mealie.home.example`)"
         },
         "state": "running",
         "status": "Up 14 seconds",
         "hostConfig": {
          "networkMode": "mealie_default"
         },
         "networkSettings": {
          "networks": {
           "mealie_default": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:16:00:03",
            "networkId": "f57d8345034ee12b431a8993fa8e4cf030a80bb344e4ade7a3052ed5c5fad9cc",
            "endpointId": "e4a2e5b3aa3f469551ce14137ef1668352f96b9594e24bbcf9653c0569ed810d",
            "gateway": "172.22.0.1",
            "ipAddress": "172.22.0.3",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": [
          {
           "type": "volume",
           "name": "mealie_cache-data",
           "source": "/tmp/arcane-lab/docker/volumes/mealie_cache-data/_data",
           "destination": "/data",
           "driver": "local",
           "mode": "rw",
           "rw": true
          }
         ]
        },
        {
         "id": "7ca980fd90ea616c2285062b9bc2a327a780a7fb5c4bf9c5ffb70b2ec4904c6d",
         "names": [
          "pinger.1.zrlxwkt6ltc8ne4b1kol3u3d0"
         ],
         "image": "busybox:latest",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo pong; exec sleep 1d'",
         "created": 1798779536,
         "ports": [],
         "labels": {
          "com.docker.swarm.node.id": "hm2r07vyip3iyem871tfjmpmt",
          "com.docker.swarm.service.id": "i9xb4lkqn6pi3qvkvua8alwp8",
          "com.docker.swarm.service.name": "pinger",
          "com.docker.swarm.task": "",
          "com.docker.swarm.task.id": "zrlxwkt6ltc8ne4b1kol3u3d0",
          "com.docker.swarm.task.name": "pinger.1.zrlxwkt6ltc8ne4b1kol3u3d0"
         },
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "default"
         },
         "networkSettings": {
          "networks": {
           "bridge": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:11:00:09",
            "networkId": "b37d8875c800345d87ba8238ac2d39ec118a1a588a600fb9ab4ab55f7bca5ec7",
            "endpointId": "79629d994a266092f3159bc087f44d38348bfa43dbace032c6cb567c0450caa1",
            "gateway": "172.17.0.1",
            "ipAddress": "172.17.0.9",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": []
        },
        {
         "id": "1ba4f1de06d39e17bba959041adf10967202bce27d7cf8da13c690146c1f2211",
         "names": [
          "noshell"
         ],
         "image": "noshell",
         "imageId": "sha256:a79dca0c681ef6bbfa5c633b612e44a17d4d9de2ff0db83231ce0f0fe69689f5",
         "command": "/sleep 1d",
         "created": 1798779536,
         "ports": [],
         "labels": {},
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "default"
         },
         "networkSettings": {
          "networks": {
           "bridge": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:11:00:07",
            "networkId": "b37d8875c800345d87ba8238ac2d39ec118a1a588a600fb9ab4ab55f7bca5ec7",
            "endpointId": "8573fd68ca7b5e1656fab6adb5f5b13c81a09f986a475e664905c67165213326",
            "gateway": "172.17.0.1",
            "ipAddress": "172.17.0.7",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": []
        },
        {
         "id": "76ae95629efc6098b4d543fa9f56291ebcbb4e9f8f9810493be837fa3fc96a31",
         "names": [
          "shells"
         ],
         "image": "shells",
         "imageId": "sha256:250adc3e29da5fb6b3e1178b7b77a9cb3120e84d8a28afccaf8d5dbab7d7ae9a",
         "command": "sleep 1d",
         "created": 1798779535,
         "ports": [],
         "labels": {},
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "default"
         },
         "networkSettings": {
          "networks": {
           "bridge": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:11:00:08",
            "networkId": "b37d8875c800345d87ba8238ac2d39ec118a1a588a600fb9ab4ab55f7bca5ec7",
            "endpointId": "339f297fb785f87d38bf0c01c33d4ac1197bf7c9bdbd5a5136116265849e1ca9",
            "gateway": "172.17.0.1",
            "ipAddress": "172.17.0.8",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": []
        },
        {
         "id": "8b2b7db236829a8f1423be66dc68f134ce8b948009698bb6845111d37cdd4e17",
         "names": [
          "crashed"
         ],
         "image": "busybox",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo \"fatal: config.yml not found\" >&2; exit 3'",
         "created": 1798779535,
         "ports": [],
         "labels": {},
         "state": "exited",
         "status": "Exited (3) About a minute ago",
         "hostConfig": {
          "networkMode": "default"
         },
         "networkSettings": {
          "networks": {
           "bridge": {
            "ipamConfig": null,
            "networkId": "b37d8875c800345d87ba8238ac2d39ec118a1a588a600fb9ab4ab55f7bca5ec7"
           }
          }
         },
         "mounts": []
        },
        {
         "id": "f4601c6c0b1e1bc0773c8242512e46b8a3c4b1bcb5b07d3ba061fb07aa4229fb",
         "names": [
          "sick"
         ],
         "image": "busybox",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sleep 1d",
         "created": 1798779535,
         "ports": [],
         "labels": {},
         "state": "running",
         "status": "Up About a minute (unhealthy)",
         "hostConfig": {
          "networkMode": "default"
         },
         "networkSettings": {
          "networks": {
           "bridge": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:11:00:06",
            "networkId": "b37d8875c800345d87ba8238ac2d39ec118a1a588a600fb9ab4ab55f7bca5ec7",
            "endpointId": "346004f2a3083b07bbafb7a4fd53decf171b72ab8f32ed4a8aaf29e72fdbcb75",
            "gateway": "172.17.0.1",
            "ipAddress": "172.17.0.6",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": []
        },
        {
         "id": "baa340e61902a82706dc56d39232ad54a61a55fa2204bea1287bde1b23633d08",
         "names": [
          "trace"
         ],
         "image": "busybox",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo \"panic: boom\" >&2; echo \"    at main.go:42\" >&2; printf \"\\033[32mgreen\\033[0m naïve ✓\\n\"; exec sleep 1d'",
         "created": 1798779535,
         "ports": [],
         "labels": {},
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "default"
         },
         "networkSettings": {
          "networks": {
           "bridge": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:11:00:05",
            "networkId": "b37d8875c800345d87ba8238ac2d39ec118a1a588a600fb9ab4ab55f7bca5ec7",
            "endpointId": "3e6039b49b221b1e078908b090e18d8bcfda8f03d026ce7805e18dc460d0d03e",
            "gateway": "172.17.0.1",
            "ipAddress": "172.17.0.5",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": []
        },
        {
         "id": "b8a0a6f3a1200dc5b5e3372146b5a9944835972e8299256c215f09384f9ee7a8",
         "names": [
          "silent"
         ],
         "image": "busybox",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sleep 1d",
         "created": 1798779534,
         "ports": [],
         "labels": {},
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "default"
         },
         "networkSettings": {
          "networks": {
           "bridge": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:11:00:04",
            "networkId": "b37d8875c800345d87ba8238ac2d39ec118a1a588a600fb9ab4ab55f7bca5ec7",
            "endpointId": "819fa290d97a38a374d97bc84f5597c2d859ccec8f70ce3f854dc47afb2e5797",
            "gateway": "172.17.0.1",
            "ipAddress": "172.17.0.4",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": []
        },
        {
         "id": "20eaef9626fb39c9ecb6a869ea675f8a6334167296d241212f319dc1adfe240b",
         "names": [
          "chatty"
         ],
         "image": "busybox",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'seq 20000 | sed \"s/.*/line & of a long log/\"; exec sleep 1d'",
         "created": 1798779534,
         "ports": [],
         "labels": {},
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "default"
         },
         "networkSettings": {
          "networks": {
           "bridge": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:11:00:03",
            "networkId": "b37d8875c800345d87ba8238ac2d39ec118a1a588a600fb9ab4ab55f7bca5ec7",
            "endpointId": "7fe9ddc196eafeafd0420b6c0a145d79db2a77f23c74e5d79caba4a44b5947b5",
            "gateway": "172.17.0.1",
            "ipAddress": "172.17.0.3",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": []
        },
        {
         "id": "af6071ee23ff21d9fb51c2742265f1d441e46e1b79c8b69d8f7add0fa3873fcf",
         "names": [
          "ticker"
         ],
         "image": "busybox",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'i=0; while :; do i=$((i+1)); echo \"tick $i\"; sleep 1; done'",
         "created": 1798779534,
         "ports": [],
         "labels": {},
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "default"
         },
         "networkSettings": {
          "networks": {
           "bridge": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:11:00:02",
            "networkId": "b37d8875c800345d87ba8238ac2d39ec118a1a588a600fb9ab4ab55f7bca5ec7",
            "endpointId": "278cf32d50751d8d65586a7d18a9a1efe74ea33192b3c2329117387ccc15da7f",
            "gateway": "172.17.0.1",
            "ipAddress": "172.17.0.2",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": []
        },
        {
         "id": "0d83d5ebc8e55a76ed7ea3206c0a768fb8e9b1108c18757768d30a9e7066f86b",
         "names": [
          "vaultwarden-app-1"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo app ready; exec httpd -f -p 80 -h /www'",
         "created": 1798779533,
         "ports": [
          {
           "ip": "127.0.0.1",
           "privatePort": 80,
           "publicPort": 8171,
           "type": "tcp"
          }
         ],
         "labels": {
          "com.docker.compose.config-hash": "36c2e9e34fc9b77659b509b997cac41f657851fd096e0bd128a12fc0dc0d89c9",
          "com.docker.compose.container-number": "1",
          "com.docker.compose.depends_on": "",
          "com.docker.compose.image": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
          "com.docker.compose.oneoff": "False",
          "com.docker.compose.project": "vaultwarden",
          "com.docker.compose.project.config_files": "/tmp/arcane-lab/data/projects/vaultwarden/compose.yaml",
          "com.docker.compose.project.working_dir": "/tmp/arcane-lab/data/projects/vaultwarden",
          "com.docker.compose.service": "app",
          "com.docker.compose.version": "",
          "traefik.enable": "true",
          "traefik.http.routers.vaultwarden-app.rule": "Host(`vaultwarden.home.example`)"
         },
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "vaultwarden_default"
         },
         "networkSettings": {
          "networks": {
           "vaultwarden_default": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:19:00:02",
            "networkId": "6cf4abfb460409283a0082e95d5b5d35894cd8f9148d7326fb4333f95fc4b819",
            "endpointId": "b6c213d4f8eccfee1705ae83f797c84d7726704cb52dfb65403f74e4aadf0918",
            "gateway": "172.25.0.1",
            "ipAddress": "172.25.0.2",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": [
          {
           "type": "volume",
           "name": "vaultwarden_app-data",
           "source": "/tmp/arcane-lab/docker/volumes/vaultwarden_app-data/_data",
           "destination": "/data",
           "driver": "local",
           "mode": "rw",
           "rw": true
          }
         ]
        },
        {
         "id": "d984e3478457377a1a3d2c3593bb84f015a8719e9f3212aea7a11e05718af383",
         "names": [
          "vaultwarden-cache-1"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo cache ready; exec httpd -f -p 80 -h /www'",
         "created": 1798779533,
         "ports": [
          {
           "ip": "127.0.0.1",
           "privatePort": 80,
           "publicPort": 8173,
           "type": "tcp"
          }
         ],
         "labels": {
          "com.docker.compose.config-hash": "6f99387b0a9971ac7b98e153d3855ff793b066618fc71a688c7e15cf402b1a13",
          "com.docker.compose.container-number": "1",
          "com.docker.compose.depends_on": "",
          "com.docker.compose.image": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
          "com.docker.compose.oneoff": "False",
          "com.docker.compose.project": "vaultwarden",
          "com.docker.compose.project.config_files": "/tmp/arcane-lab/data/projects/vaultwarden/compose.yaml",
          "com.docker.compose.project.working_dir": "/tmp/arcane-lab/data/projects/vaultwarden",
          "com.docker.compose.service": "cache",
          "com.docker.compose.version": "",
          "traefik.enable": "true",
          "traefik.http.routers.vaultwarden-cache.rule": "Host(`vaultwarden.home.example`)"
         },
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "vaultwarden_default"
         },
         "networkSettings": {
          "networks": {
           "vaultwarden_default": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:19:00:03",
            "networkId": "6cf4abfb460409283a0082e95d5b5d35894cd8f9148d7326fb4333f95fc4b819",
            "endpointId": "33d2225878d86e256d96ef90f58233a1fcd1ee4b17a388439e9357ab30a744b3",
            "gateway": "172.25.0.1",
            "ipAddress": "172.25.0.3",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": [
          {
           "type": "volume",
           "name": "vaultwarden_cache-data",
           "source": "/tmp/arcane-lab/docker/volumes/vaultwarden_cache-data/_data",
           "destination": "/data",
           "driver": "local",
           "mode": "rw",
           "rw": true
          }
         ]
        },
        {
         "id": "906c77b02c62701a21faf2a1f1cfe9eda3226589fce616608b205e28288629c3",
         "names": [
          "vaultwarden-db-1"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo db ready; exec httpd -f -p 80 -h /www'",
         "created": 1798779533,
         "ports": [
          {
           "ip": "127.0.0.1",
           "privatePort": 80,
           "publicPort": 8172,
           "type": "tcp"
          }
         ],
         "labels": {
          "com.docker.compose.config-hash": "71a42b30ba3d5327f4dc7a739c9c6836d076c28a5d12d6c47af1479ed29934eb",
          "com.docker.compose.container-number": "1",
          "com.docker.compose.depends_on": "",
          "com.docker.compose.image": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
          "com.docker.compose.oneoff": "False",
          "com.docker.compose.project": "vaultwarden",
          "com.docker.compose.project.config_files": "/tmp/arcane-lab/data/projects/vaultwarden/compose.yaml",
          "com.docker.compose.project.working_dir": "/tmp/arcane-lab/data/projects/vaultwarden",
          "com.docker.compose.service": "db",
          "com.docker.compose.version": "",
          "traefik.enable": "true",
          "traefik.http.routers.vaultwarden-db.rule": "Host(`vaultwarden.home.example`)"
         },
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "vaultwarden_default"
         },
         "networkSettings": {
          "networks": {
           "vaultwarden_default": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:19:00:04",
            "networkId": "6cf4abfb460409283a0082e95d5b5d35894cd8f9148d7326fb4333f95fc4b819",
            "endpointId": "ca18f2212b5713d120d4ee809c6f074db330795196e7be74652368a8c9a8f248",
            "gateway": "172.25.0.1",
            "ipAddress": "172.25.0.4",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": [
          {
           "type": "volume",
           "name": "vaultwarden_db-data",
           "source": "/tmp/arcane-lab/docker/volumes/vaultwarden_db-data/_data",
           "destination": "/data",
           "driver": "local",
           "mode": "rw",
           "rw": true
          }
         ]
        },
        {
         "id": "4268e6ed7aa42c8f6b6b2d14eba15e1c4a9e8ebd041eb4ad8fa5e70535cb1433",
         "names": [
          "paperless-app-1"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo app ready; exec httpd -f -p 80 -h /www'",
         "created": 1798779531,
         "ports": [
          {
           "ip": "127.0.0.1",
           "privatePort": 80,
           "publicPort": 8131,
           "type": "tcp"
          }
         ],
         "labels": {
          "com.docker.compose.config-hash": "b30423274e171107fb31e32ca4ffe27db37195095af3510042ce2dcb1978e3d4",
          "com.docker.compose.container-number": "1",
          "com.docker.compose.depends_on": "",
          "com.docker.compose.image": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
          "com.docker.compose.oneoff": "False",
          "com.docker.compose.project": "paperless",
          "com.docker.compose.project.config_files": "/tmp/arcane-lab/data/projects/paperless/compose.yaml",
          "com.docker.compose.project.working_dir": "/tmp/arcane-lab/data/projects/paperless",
          "com.docker.compose.service": "app",
          "com.docker.compose.version": "",
          "traefik.enable": "true",
          "traefik.http.routers.paperless-app.rule": "Host(`paperless.home.example`)"
         },
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "paperless_default"
         },
         "networkSettings": {
          "networks": {
           "paperless_default": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:18:00:04",
            "networkId": "9a307e141602c1065e1cbb9e2eaaf61a7ab122e3789b736c22fbfd3a9e5e1a44",
            "endpointId": "cfa53164a3cfbef99aab4d93d0c340d4158565b3af21a652c15ccae8bced9533",
            "gateway": "172.24.0.1",
            "ipAddress": "172.24.0.4",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": [
          {
           "type": "volume",
           "name": "paperless_app-data",
           "source": "/tmp/arcane-lab/docker/volumes/paperless_app-data/_data",
           "destination": "/data",
           "driver": "local",
           "mode": "rw",
           "rw": true
          }
         ]
        },
        {
         "id": "6e50bf3a1f0188161d8b1e6257618c96f862ada3f01261166ccda76334c8f86a",
         "names": [
          "paperless-db-1"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo db ready; exec httpd -f -p 80 -h /www'",
         "created": 1798779531,
         "ports": [
          {
           "ip": "127.0.0.1",
           "privatePort": 80,
           "publicPort": 8132,
           "type": "tcp"
          }
         ],
         "labels": {
          "com.docker.compose.config-hash": "c10fe7024f5b731f9ff2f30b649a287873c0c7c82aa74efb53f1d519ed2b10d1",
          "com.docker.compose.container-number": "1",
          "com.docker.compose.depends_on": "",
          "com.docker.compose.image": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
          "com.docker.compose.oneoff": "False",
          "com.docker.compose.project": "paperless",
          "com.docker.compose.project.config_files": "/tmp/arcane-lab/data/projects/paperless/compose.yaml",
          "com.docker.compose.project.working_dir": "/tmp/arcane-lab/data/projects/paperless",
          "com.docker.compose.service": "db",
          "com.docker.compose.version": "",
          "traefik.enable": "true",
          "traefik.http.routers.paperless-db.rule": "Host(`paperless.home.example`)"
         },
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "paperless_default"
         },
         "networkSettings": {
          "networks": {
           "paperless_default": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:18:00:02",
            "networkId": "9a307e141602c1065e1cbb9e2eaaf61a7ab122e3789b736c22fbfd3a9e5e1a44",
            "endpointId": "4b887072ef509f5f7f13970ebe7cf041113f8f9bf071b34d673df66a6425ec64",
            "gateway": "172.24.0.1",
            "ipAddress": "172.24.0.2",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": [
          {
           "type": "volume",
           "name": "paperless_db-data",
           "source": "/tmp/arcane-lab/docker/volumes/paperless_db-data/_data",
           "destination": "/data",
           "driver": "local",
           "mode": "rw",
           "rw": true
          }
         ]
        },
        {
         "id": "de49ddc89bcbe03e71cc767d88fe9c096934e7f55a3f4910d8d644b060f33d37",
         "names": [
          "paperless-cache-1"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo cache ready; exec httpd -f -p 80 -h /www'",
         "created": 1798779531,
         "ports": [
          {
           "ip": "127.0.0.1",
           "privatePort": 80,
           "publicPort": 8133,
           "type": "tcp"
          }
         ],
         "labels": {
          "com.docker.compose.config-hash": "8f253164e22971248db178e38d2ba3644d120471079ae0aa6f7fd59b7a469847",
          "com.docker.compose.container-number": "1",
          "com.docker.compose.depends_on": "",
          "com.docker.compose.image": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
          "com.docker.compose.oneoff": "False",
          "com.docker.compose.project": "paperless",
          "com.docker.compose.project.config_files": "/tmp/arcane-lab/data/projects/paperless/compose.yaml",
          "com.docker.compose.project.working_dir": "/tmp/arcane-lab/data/projects/paperless",
          "com.docker.compose.service": "cache",
          "com.docker.compose.version": "",
          "traefik.enable": "true",
          "traefik.http.routers.paperless-cache.rule": "Host(`paperless.home.example`)"
         },
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "paperless_default"
         },
         "networkSettings": {
          "networks": {
           "paperless_default": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:18:00:03",
            "networkId": "9a307e141602c1065e1cbb9e2eaaf61a7ab122e3789b736c22fbfd3a9e5e1a44",
            "endpointId": "30a35355b5ba7f219e56b7beaa9b340d91796f45614c9ae51acb733fc9aa0500",
            "gateway": "172.24.0.1",
            "ipAddress": "172.24.0.3",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": [
          {
           "type": "volume",
           "name": "paperless_cache-data",
           "source": "/tmp/arcane-lab/docker/volumes/paperless_cache-data/_data",
           "destination": "/data",
           "driver": "local",
           "mode": "rw",
           "rw": true
          }
         ]
        },
        {
         "id": "430313add87177aa6eb8e501c53bbac34b0cec5978120a1e4eb30f431e72681a",
         "names": [
          "nextcloud-db-1"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo db ready; exec httpd -f -p 80 -h /www'",
         "created": 1798779530,
         "ports": [
          {
           "ip": "127.0.0.1",
           "privatePort": 80,
           "publicPort": 8152,
           "type": "tcp"
          }
         ],
         "labels": {
          "com.docker.compose.config-hash": "dc6feab506f1e79b0f58edf8dbe76723efcc6bae30feefb705c62983a9a0f45b",
          "com.docker.compose.container-number": "1",
          "com.docker.compose.depends_on": "",
          "com.docker.compose.image": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
          "com.docker.compose.oneoff": "False",
          "com.docker.compose.project": "nextcloud",
          "com.docker.compose.project.config_files": "/tmp/arcane-lab/data/projects/nextcloud/compose.yaml",
          "com.docker.compose.project.working_dir": "/tmp/arcane-lab/data/projects/nextcloud",
          "com.docker.compose.service": "db",
          "com.docker.compose.version": "",
          "traefik.enable": "true",
          "traefik.http.routers.nextcloud-db.rule": "Host(`nextcloud.home.example`)"
         },
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "nextcloud_default"
         },
         "networkSettings": {
          "networks": {
           "nextcloud_default": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:17:00:04",
            "networkId": "6ac9bb66e661c97586a98081e96a552ee39cae4baf0db40ac2708638fb96f319",
            "endpointId": "c0ae6cad4ec91d1acc830e8e4a8adc0aadcef935e1f059d44931fc96215e6bb5",
            "gateway": "172.23.0.1",
            "ipAddress": "172.23.0.4",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": [
          {
           "type": "volume",
           "name": "nextcloud_db-data",
           "source": "/tmp/arcane-lab/docker/volumes/nextcloud_db-data/_data",
           "destination": "/data",
           "driver": "local",
           "mode": "rw",
           "rw": true
          }
         ]
        },
        {
         "id": "3cd848e064ff2ae4bf786412b4580cfb72af0bd3ff9f034cbb7621824d0a4e7c",
         "names": [
          "nextcloud-cache-1"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo cache ready; exec httpd -f -p 80 -h /www'",
         "created": 1798779530,
         "ports": [
          {
           "ip": "127.0.0.1",
           "privatePort": 80,
           "publicPort": 8153,
           "type": "tcp"
          }
         ],
         "labels": {
          "com.docker.compose.config-hash": "ab0dc9c4c114690a07ebaaa5b6bfdd2be85a9f7ff0c78adfc41099ef20d984d5",
          "com.docker.compose.container-number": "1",
          "com.docker.compose.depends_on": "",
          "com.docker.compose.image": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
          "com.docker.compose.oneoff": "False",
          "com.docker.compose.project": "nextcloud",
          "com.docker.compose.project.config_files": "/tmp/arcane-lab/data/projects/nextcloud/compose.yaml",
          "com.docker.compose.project.working_dir": "/tmp/arcane-lab/data/projects/nextcloud",
          "com.docker.compose.service": "cache",
          "com.docker.compose.version": "",
          "traefik.enable": "true",
          "traefik.http.routers.nextcloud-cache.rule": "Host(`nextcloud.home.example`)"
         },
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "nextcloud_default"
         },
         "networkSettings": {
          "networks": {
           "nextcloud_default": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:17:00:03",
            "networkId": "6ac9bb66e661c97586a98081e96a552ee39cae4baf0db40ac2708638fb96f319",
            "endpointId": "3a8b3180d32dc208a26c6f928d3d8032bf96ef4c7a2702500457374dfad019dd",
            "gateway": "172.23.0.1",
            "ipAddress": "172.23.0.3",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": [
          {
           "type": "volume",
           "name": "nextcloud_cache-data",
           "source": "/tmp/arcane-lab/docker/volumes/nextcloud_cache-data/_data",
           "destination": "/data",
           "driver": "local",
           "mode": "rw",
           "rw": true
          }
         ]
        },
        {
         "id": "7b24c78b39aa5e5ac4b2881eb78b16a46cf2ecd9a0f6a2eb73cf6d3778ccd555",
         "names": [
          "nextcloud-app-1"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo app ready; exec httpd -f -p 80 -h /www'",
         "created": 1798779530,
         "ports": [
          {
           "ip": "127.0.0.1",
           "privatePort": 80,
           "publicPort": 8151,
           "type": "tcp"
          }
         ],
         "labels": {
          "com.docker.compose.config-hash": "74c14e5516d2d9230bfa66623d47882ab20b3019620cf80451949b2f80cada83",
          "com.docker.compose.container-number": "1",
          "com.docker.compose.depends_on": "",
          "com.docker.compose.image": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
          "com.docker.compose.oneoff": "False",
          "com.docker.compose.project": "nextcloud",
          "com.docker.compose.project.config_files": "/tmp/arcane-lab/data/projects/nextcloud/compose.yaml",
          "com.docker.compose.project.working_dir": "/tmp/arcane-lab/data/projects/nextcloud",
          "com.docker.compose.service": "app",
          "com.docker.compose.version": "",
          "traefik.enable": "true",
          "traefik.http.routers.nextcloud-app.rule": "Host(`nextcloud.home.example`)"
         },
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "nextcloud_default"
         },
         "networkSettings": {
          "networks": {
           "nextcloud_default": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:17:00:02",
            "networkId": "6ac9bb66e661c97586a98081e96a552ee39cae4baf0db40ac2708638fb96f319",
            "endpointId": "6b0823a507b8608fa3a7ccc4b3de4f400132989005fac43fdc4826f53d550dc6",
            "gateway": "172.23.0.1",
            "ipAddress": "172.23.0.2",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": [
          {
           "type": "volume",
           "name": "nextcloud_app-data",
           "source": "/tmp/arcane-lab/docker/volumes/nextcloud_app-data/_data",
           "destination": "/data",
           "driver": "local",
           "mode": "rw",
           "rw": true
          }
         ]
        },
        {
         "id": "e3bb46ff7044919a33f05ad6fc93fabe63e3f41853b05b0cb7d225f5b7fb599e",
         "names": [
          "jellyfin-cache-1"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo cache ready; exec httpd -f -p 80 -h /www'",
         "created": 1798779527,
         "ports": [
          {
           "ip": "127.0.0.1",
           "privatePort": 80,
           "publicPort": 8123,
           "type": "tcp"
          }
         ],
         "labels": {
          "com.docker.compose.config-hash": "66c7014d65c46490bfd9d51e3d05d9caac8ea0453db01ca2ec503382960297e7",
          "com.docker.compose.container-number": "1",
          "com.docker.compose.depends_on": "",
          "com.docker.compose.image": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
          "com.docker.compose.oneoff": "False",
          "com.docker.compose.project": "jellyfin",
          "com.docker.compose.project.config_files": "/tmp/arcane-lab/data/projects/jellyfin/compose.yaml",
          "com.docker.compose.project.working_dir": "/tmp/arcane-lab/data/projects/jellyfin",
          "com.docker.compose.service": "cache",
          "com.docker.compose.version": "",
          "traefik.enable": "true",
          "traefik.http.routers.jellyfin-cache.rule": "Host(`jellyfin.home.example`)"
         },
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "jellyfin_default"
         },
         "networkSettings": {
          "networks": {
           "jellyfin_default": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:15:00:03",
            "networkId": "601974c67cdf7ce216072da701b81ea1d86e08de4796689c727a7492f29580b0",
            "endpointId": "55fdfae84e605c8673baac460c0b04410da651888c2d2d8494fb7834de33d3a8",
            "gateway": "172.21.0.1",
            "ipAddress": "172.21.0.3",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": [
          {
           "type": "volume",
           "name": "jellyfin_cache-data",
           "source": "/tmp/arcane-lab/docker/volumes/jellyfin_cache-data/_data",
           "destination": "/data",
           "driver": "local",
           "mode": "rw",
           "rw": true
          }
         ]
        },
        {
         "id": "cd3c81abb987c4cf919bc0f51ae3d4bb7427b67558215e08a93d7c43523f387f",
         "names": [
          "jellyfin-db-1"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo db ready; exec httpd -f -p 80 -h /www'",
         "created": 1798779527,
         "ports": [
          {
           "ip": "127.0.0.1",
           "privatePort": 80,
           "publicPort": 8122,
           "type": "tcp"
          }
         ],
         "labels": {
          "com.docker.compose.config-hash": "1e635808c7d691d9626f6d060df426cf01df7f3f1d01f5e6545a809b34b9658d",
          "com.docker.compose.container-number": "1",
          "com.docker.compose.depends_on": "",
          "com.docker.compose.image": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
          "com.docker.compose.oneoff": "False",
          "com.docker.compose.project": "jellyfin",
          "com.docker.compose.project.config_files": "/tmp/arcane-lab/data/projects/jellyfin/compose.yaml",
          "com.docker.compose.project.working_dir": "/tmp/arcane-lab/data/projects/jellyfin",
          "com.docker.compose.service": "db",
          "com.docker.compose.version": "",
          "traefik.enable": "true",
          "traefik.http.routers.jellyfin-db.rule": "Host(`jellyfin.home.example`)"
         },
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "jellyfin_default"
         },
         "networkSettings": {
          "networks": {
           "jellyfin_default": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:15:00:04",
            "networkId": "601974c67cdf7ce216072da701b81ea1d86e08de4796689c727a7492f29580b0",
            "endpointId": "4106737992f338203f1a34149798078246c39c07afeae8e249a06f53e502876e",
            "gateway": "172.21.0.1",
            "ipAddress": "172.21.0.4",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": [
          {
           "type": "volume",
           "name": "jellyfin_db-data",
           "source": "/tmp/arcane-lab/docker/volumes/jellyfin_db-data/_data",
           "destination": "/data",
           "driver": "local",
           "mode": "rw",
           "rw": true
          }
         ]
        },
        {
         "id": "6a8bab693429ce02273b442bacb5ca4d9381988fe50accea27a32cd97a2a1095",
         "names": [
          "jellyfin-app-1"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo app ready; exec httpd -f -p 80 -h /www'",
         "created": 1798779527,
         "ports": [
          {
           "ip": "127.0.0.1",
           "privatePort": 80,
           "publicPort": 8121,
           "type": "tcp"
          }
         ],
         "labels": {
          "com.docker.compose.config-hash": "38205fa2b2126e02f06dab571eeb67686fbeb056a48fa4e820fc240f3b0b8634",
          "com.docker.compose.container-number": "1",
          "com.docker.compose.depends_on": "",
          "com.docker.compose.image": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
          "com.docker.compose.oneoff": "False",
          "com.docker.compose.project": "jellyfin",
          "com.docker.compose.project.config_files": "/tmp/arcane-lab/data/projects/jellyfin/compose.yaml",
          "com.docker.compose.project.working_dir": "/tmp/arcane-lab/data/projects/jellyfin",
          "com.docker.compose.service": "app",
          "com.docker.compose.version": "",
          "traefik.enable": "true",
          "traefik.http.routers.jellyfin-app.rule": "Host(`jellyfin.home.example`)"
         },
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "jellyfin_default"
         },
         "networkSettings": {
          "networks": {
           "jellyfin_default": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:15:00:02",
            "networkId": "601974c67cdf7ce216072da701b81ea1d86e08de4796689c727a7492f29580b0",
            "endpointId": "c498abe4eb8d544e028f4e1e41a273f9698db3a96e017b8a88d981857c8e91d0",
            "gateway": "172.21.0.1",
            "ipAddress": "172.21.0.2",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": [
          {
           "type": "volume",
           "name": "jellyfin_app-data",
           "source": "/tmp/arcane-lab/docker/volumes/jellyfin_app-data/_data",
           "destination": "/data",
           "driver": "local",
           "mode": "rw",
           "rw": true
          }
         ]
        },
        {
         "id": "8d44c5c9a14c16e5425597811f2cd167182d80cc433ee2f17fff378d4757689d",
         "names": [
          "immich-db-1"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo db ready; exec httpd -f -p 80 -h /www'",
         "created": 1798779526,
         "ports": [
          {
           "ip": "127.0.0.1",
           "privatePort": 80,
           "publicPort": 8112,
           "type": "tcp"
          }
         ],
         "labels": {
          "com.docker.compose.config-hash": "7ab8836b400b42506bddd973f3926cd3757152ba1e6a9d1b84813c0744923c73",
          "com.docker.compose.container-number": "1",
          "com.docker.compose.depends_on": "",
          "com.docker.compose.image": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
          "com.docker.compose.oneoff": "False",
          "com.docker.compose.project": "immich",
          "com.docker.compose.project.config_files": "/tmp/arcane-lab/data/projects/immich/compose.yaml",
          "com.docker.compose.project.working_dir": "/tmp/arcane-lab/data/projects/immich",
          "com.docker.compose.service": "db",
          "com.docker.compose.version": "",
          "traefik.enable": "true",
          "traefik.http.routers.immich-db.rule": "Host(`immich.home.example`)"
         },
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "immich_default"
         },
         "networkSettings": {
          "networks": {
           "immich_default": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:14:00:04",
            "networkId": "50cebc161f76b5abd868a0244719f8fbe9fec1220b5644b066f0b1aaf370640b",
            "endpointId": "a19042812e8b0f22e3838d4d905cf23abba6c3d6f20496a1b559ec761e894b79",
            "gateway": "172.20.0.1",
            "ipAddress": "172.20.0.4",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": [
          {
           "type": "volume",
           "name": "immich_db-data",
           "source": "/tmp/arcane-lab/docker/volumes/immich_db-data/_data",
           "destination": "/data",
           "driver": "local",
           "mode": "rw",
           "rw": true
          }
         ]
        },
        {
         "id": "4a9c6b6a32848ac44f747631d4d367d3a76dd9a04f359d1c8f932db685e03bab",
         "names": [
          "immich-cache-1"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo cache ready; exec httpd -f -p 80 -h /www'",
         "created": 1798779526,
         "ports": [
          {
           "ip": "127.0.0.1",
           "privatePort": 80,
           "publicPort": 8113,
           "type": "tcp"
          }
         ],
         "labels": {
          "com.docker.compose.config-hash": "6ccf12b8f797b679d0eeebae3af3140fb3df0be4682caabe818ad97e14df1c41",
          "com.docker.compose.container-number": "1",
          "com.docker.compose.depends_on": "",
          "com.docker.compose.image": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
          "com.docker.compose.oneoff": "False",
          "com.docker.compose.project": "immich",
          "com.docker.compose.project.config_files": "/tmp/arcane-lab/data/projects/immich/compose.yaml",
          "com.docker.compose.project.working_dir": "/tmp/arcane-lab/data/projects/immich",
          "com.docker.compose.service": "cache",
          "com.docker.compose.version": "",
          "traefik.enable": "true",
          "traefik.http.routers.immich-cache.rule": "Host(`immich.home.example`)"
         },
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "immich_default"
         },
         "networkSettings": {
          "networks": {
           "immich_default": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:14:00:02",
            "networkId": "50cebc161f76b5abd868a0244719f8fbe9fec1220b5644b066f0b1aaf370640b",
            "endpointId": "ff50bbcc1df9eca315821dc1e17db6d3eae05fdfb817ca6ab4b0947376956149",
            "gateway": "172.20.0.1",
            "ipAddress": "172.20.0.2",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": [
          {
           "type": "volume",
           "name": "immich_cache-data",
           "source": "/tmp/arcane-lab/docker/volumes/immich_cache-data/_data",
           "destination": "/data",
           "driver": "local",
           "mode": "rw",
           "rw": true
          }
         ]
        },
        {
         "id": "0650c1d4337378a041e6fb1c05b17a70608cb95ab8556b347832aec9df48545a",
         "names": [
          "immich-app-1"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo app ready; exec httpd -f -p 80 -h /www'",
         "created": 1798779526,
         "ports": [
          {
           "ip": "127.0.0.1",
           "privatePort": 80,
           "publicPort": 8111,
           "type": "tcp"
          }
         ],
         "labels": {
          "com.docker.compose.config-hash": "d0d04b0a16794e5279a48cd6b224edf436f1ac0d447ab3ac2bf582fda26402c1",
          "com.docker.compose.container-number": "1",
          "com.docker.compose.depends_on": "",
          "com.docker.compose.image": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
          "com.docker.compose.oneoff": "False",
          "com.docker.compose.project": "immich",
          "com.docker.compose.project.config_files": "/tmp/arcane-lab/data/projects/immich/compose.yaml",
          "com.docker.compose.project.working_dir": "/tmp/arcane-lab/data/projects/immich",
          "com.docker.compose.service": "app",
          "com.docker.compose.version": "",
          "traefik.enable": "true",
          "traefik.http.routers.immich-app.rule": "Host(`immich.home.example`)"
         },
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "immich_default"
         },
         "networkSettings": {
          "networks": {
           "immich_default": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:14:00:03",
            "networkId": "50cebc161f76b5abd868a0244719f8fbe9fec1220b5644b066f0b1aaf370640b",
            "endpointId": "9bd01147fc71b31c9db5bfca624f0cd5570176f1b9311935aa843bb31080f0ef",
            "gateway": "172.20.0.1",
            "ipAddress": "172.20.0.3",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": [
          {
           "type": "volume",
           "name": "immich_app-data",
           "source": "/tmp/arcane-lab/docker/volumes/immich_app-data/_data",
           "destination": "/data",
           "driver": "local",
           "mode": "rw",
           "rw": true
          }
         ]
        },
        {
         "id": "b4ad1b9ac3a8dd088888999bae40f2f7bf5c216e452d20fe3a29008715395ad0",
         "names": [
          "grafana-db-1"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo db ready; exec httpd -f -p 80 -h /www'",
         "created": 1798779525,
         "ports": [
          {
           "ip": "127.0.0.1",
           "privatePort": 80,
           "publicPort": 8162,
           "type": "tcp"
          }
         ],
         "labels": {
          "com.docker.compose.config-hash": "549c7413a416a7feb279eae209134e3e11440a1d9535ba67463d19c630370c27",
          "com.docker.compose.container-number": "1",
          "com.docker.compose.depends_on": "",
          "com.docker.compose.image": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
          "com.docker.compose.oneoff": "False",
          "com.docker.compose.project": "grafana",
          "com.docker.compose.project.config_files": "/tmp/arcane-lab/data/projects/grafana/compose.yaml",
          "com.docker.compose.project.working_dir": "/tmp/arcane-lab/data/projects/grafana",
          "com.docker.compose.service": "db",
          "com.docker.compose.version": "",
          "traefik.enable": "true",
          "traefik.http.routers.grafana-db.rule": "Host(`grafana.home.example`)"
         },
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "grafana_default"
         },
         "networkSettings": {
          "networks": {
           "grafana_default": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:13:00:04",
            "networkId": "e3418fe968fbeac2ba33be3dd35786ca4dbfe30ff4275a549146edbd6b8eb494",
            "endpointId": "0d8ff995a60fa7c2deab73e17f54c8af842c093252bf6c0fb793a7c4441dbff6",
            "gateway": "172.19.0.1",
            "ipAddress": "172.19.0.4",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": [
          {
           "type": "volume",
           "name": "grafana_db-data",
           "source": "/tmp/arcane-lab/docker/volumes/grafana_db-data/_data",
           "destination": "/data",
           "driver": "local",
           "mode": "rw",
           "rw": true
          }
         ]
        },
        {
         "id": "6ff7215e236fb2acc10b1cbbaddd7c35c7d630d02f892d12b3e44a6544e31df9",
         "names": [
          "grafana-app-1"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo app ready; exec httpd -f -p 80 -h /www'",
         "created": 1798779525,
         "ports": [
          {
           "ip": "127.0.0.1",
           "privatePort": 80,
           "publicPort": 8161,
           "type": "tcp"
          }
         ],
         "labels": {
          "com.docker.compose.config-hash": "5aa60bf27a96078f911591bbc4d65fd193953069204e4b87ae9c3052ff56b0d6",
          "com.docker.compose.container-number": "1",
          "com.docker.compose.depends_on": "",
          "com.docker.compose.image": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
          "com.docker.compose.oneoff": "False",
          "com.docker.compose.project": "grafana",
          "com.docker.compose.project.config_files": "/tmp/arcane-lab/data/projects/grafana/compose.yaml",
          "com.docker.compose.project.working_dir": "/tmp/arcane-lab/data/projects/grafana",
          "com.docker.compose.service": "app",
          "com.docker.compose.version": "",
          "traefik.enable": "true",
          "traefik.http.routers.grafana-app.rule": "Host(`grafana.home.example`)"
         },
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "grafana_default"
         },
         "networkSettings": {
          "networks": {
           "grafana_default": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:13:00:03",
            "networkId": "e3418fe968fbeac2ba33be3dd35786ca4dbfe30ff4275a549146edbd6b8eb494",
            "endpointId": "018727eff589dde45944fab687088500563562a2ed54ed22d011821d8f1905d2",
            "gateway": "172.19.0.1",
            "ipAddress": "172.19.0.3",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": [
          {
           "type": "volume",
           "name": "grafana_app-data",
           "source": "/tmp/arcane-lab/docker/volumes/grafana_app-data/_data",
           "destination": "/data",
           "driver": "local",
           "mode": "rw",
           "rw": true
          }
         ]
        },
        {
         "id": "db6ee4817021c6cc457fccccd518581448b66cba580f28659ab32ef3e0edf9c9",
         "names": [
          "grafana-cache-1"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo cache ready; exec httpd -f -p 80 -h /www'",
         "created": 1798779525,
         "ports": [
          {
           "ip": "127.0.0.1",
           "privatePort": 80,
           "publicPort": 8163,
           "type": "tcp"
          }
         ],
         "labels": {
          "com.docker.compose.config-hash": "2a52f44c461027b9082dab9b8b27ee621af5f09a24245bddb4aaf18c16f20480",
          "com.docker.compose.container-number": "1",
          "com.docker.compose.depends_on": "",
          "com.docker.compose.image": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
          "com.docker.compose.oneoff": "False",
          "com.docker.compose.project": "grafana",
          "com.docker.compose.project.config_files": "/tmp/arcane-lab/data/projects/grafana/compose.yaml",
          "com.docker.compose.project.working_dir": "/tmp/arcane-lab/data/projects/grafana",
          "com.docker.compose.service": "cache",
          "com.docker.compose.version": "",
          "traefik.enable": "true",
          "traefik.http.routers.grafana-cache.rule": "Host(`grafana.home.example`)"
         },
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "grafana_default"
         },
         "networkSettings": {
          "networks": {
           "grafana_default": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:13:00:02",
            "networkId": "e3418fe968fbeac2ba33be3dd35786ca4dbfe30ff4275a549146edbd6b8eb494",
            "endpointId": "4d3686014f08ff6e5235031246020c8f1627574623cfac3ce4a6a3597ea0e721",
            "gateway": "172.19.0.1",
            "ipAddress": "172.19.0.2",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": [
          {
           "type": "volume",
           "name": "grafana_cache-data",
           "source": "/tmp/arcane-lab/docker/volumes/grafana_cache-data/_data",
           "destination": "/data",
           "driver": "local",
           "mode": "rw",
           "rw": true
          }
         ]
        },
        {
         "id": "8681fcf5af689f43fe1632e38a3eeb52db5d853fedac8d7ea0a5824c8e4a20ee",
         "names": [
          "gitea-db-1"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo db ready; exec httpd -f -p 80 -h /www'",
         "created": 1798779523,
         "ports": [
          {
           "ip": "127.0.0.1",
           "privatePort": 80,
           "publicPort": 8142,
           "type": "tcp"
          }
         ],
         "labels": {
          "com.docker.compose.config-hash": "3c86bf83723509822ef624a4ab09138fabd9396668e55fccdac5f1c47ea1f836",
          "com.docker.compose.container-number": "1",
          "com.docker.compose.depends_on": "",
          "com.docker.compose.image": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
          "com.docker.compose.oneoff": "False",
          "com.docker.compose.project": "gitea",
          "com.docker.compose.project.config_files": "/tmp/arcane-lab/data/projects/gitea/compose.yaml",
          "com.docker.compose.project.working_dir": "/tmp/arcane-lab/data/projects/gitea",
          "com.docker.compose.service": "db",
          "com.docker.compose.version": "",
          "traefik.enable": "true",
          "traefik.http.routers.gitea-db.rule": "Host(`gitea.home.example`)"
         },
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "gitea_default"
         },
         "networkSettings": {
          "networks": {
           "gitea_default": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:12:00:03",
            "networkId": "7db99f61b6ba2b938e84f0eed02b636ce2fc32c609b736bfcb1789190bc248f3",
            "endpointId": "57ee0d584cd24199394a1120f89b38660758f7d58c88c9303affee417fe19d1b",
            "gateway": "172.18.0.1",
            "ipAddress": "172.18.0.3",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": [
          {
           "type": "volume",
           "name": "gitea_db-data",
           "source": "/tmp/arcane-lab/docker/volumes/gitea_db-data/_data",
           "destination": "/data",
           "driver": "local",
           "mode": "rw",
           "rw": true
          }
         ]
        },
        {
         "id": "10975ee31b87ed7cdb78ee90d4b2c461d07ce9a9993c81af5d69c10d3c032f9e",
         "names": [
          "gitea-cache-1"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo cache ready; exec httpd -f -p 80 -h /www'",
         "created": 1798779523,
         "ports": [
          {
           "ip": "127.0.0.1",
           "privatePort": 80,
           "publicPort": 8143,
           "type": "tcp"
          }
         ],
         "labels": {
          "com.docker.compose.config-hash": "f34314155148eafd47a66af4a9efd4188ede7086688af209412599edd5d105ae",
          "com.docker.compose.container-number": "1",
          "com.docker.compose.depends_on": "",
          "com.docker.compose.image": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
          "com.docker.compose.oneoff": "False",
          "com.docker.compose.project": "gitea",
          "com.docker.compose.project.config_files": "/tmp/arcane-lab/data/projects/gitea/compose.yaml",
          "com.docker.compose.project.working_dir": "/tmp/arcane-lab/data/projects/gitea",
          "com.docker.compose.service": "cache",
          "com.docker.compose.version": "",
          "traefik.enable": "true",
          "traefik.http.routers.gitea-cache.rule": "Host(`gitea.home.example`)"
         },
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "gitea_default"
         },
         "networkSettings": {
          "networks": {
           "gitea_default": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:12:00:02",
            "networkId": "7db99f61b6ba2b938e84f0eed02b636ce2fc32c609b736bfcb1789190bc248f3",
            "endpointId": "7f82db9a2f15be894808bb7b5959a5d2b16efe1887a01d61a19b2860be800884",
            "gateway": "172.18.0.1",
            "ipAddress": "172.18.0.2",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": [
          {
           "type": "volume",
           "name": "gitea_cache-data",
           "source": "/tmp/arcane-lab/docker/volumes/gitea_cache-data/_data",
           "destination": "/data",
           "driver": "local",
           "mode": "rw",
           "rw": true
          }
         ]
        },
        {
         "id": "26902046b26a4b18cc6db802da72b4100e5b945a617b32f06984b37ed45da967",
         "names": [
          "gitea-app-1"
         ],
         "image": "127.0.0.1:5000/demo/base:1.0",
         "imageId": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
         "command": "sh -c 'echo app ready; exec httpd -f -p 80 -h /www'",
         "created": 1798779523,
         "ports": [
          {
           "ip": "127.0.0.1",
           "privatePort": 80,
           "publicPort": 8141,
           "type": "tcp"
          }
         ],
         "labels": {
          "com.docker.compose.config-hash": "94d0bdffc8ff9cf7b5c118a9259ed86d40da2bea1b128f547d1b4c28db1a685c",
          "com.docker.compose.container-number": "1",
          "com.docker.compose.depends_on": "",
          "com.docker.compose.image": "sha256:b413c88e0b8f9268448c9c90023fd247aeac6609277962d81bf93c945c19d87a",
          "com.docker.compose.oneoff": "False",
          "com.docker.compose.project": "gitea",
          "com.docker.compose.project.config_files": "/tmp/arcane-lab/data/projects/gitea/compose.yaml",
          "com.docker.compose.project.working_dir": "/tmp/arcane-lab/data/projects/gitea",
          "com.docker.compose.service": "app",
          "com.docker.compose.version": "",
          "traefik.enable": "true",
          "traefik.http.routers.gitea-app.rule": "Host(`gitea.home.example`)"
         },
         "state": "running",
         "status": "Up About a minute",
         "hostConfig": {
          "networkMode": "gitea_default"
         },
         "networkSettings": {
          "networks": {
           "gitea_default": {
            "ipamConfig": null,
            "macAddress": "02:42:ac:12:00:04",
            "networkId": "7db99f61b6ba2b938e84f0eed02b636ce2fc32c609b736bfcb1789190bc248f3",
            "endpointId": "40a02ec77bca738f87b198f3a432256a611e70182b45e46f0822f5bd58916f5a",
            "gateway": "172.18.0.1",
            "ipAddress": "172.18.0.4",
            "ipPrefixLen": 16
           }
          }
         },
         "mounts": [
          {
           "type": "volume",
           "name": "gitea_app-data",
           "source": "/tmp/arcane-lab/docker/volumes/gitea_app-data/_data",
           "destination": "/data",
           "driver": "local",
           "mode": "rw",
           "rw": true
          }
         ]
        }
       ],
       "counts": {
        "runningContainers": 32,
        "stoppedContainers": 1,
        "totalContainers": 33
       },
       "pagination": {
        "totalPages": 1,
        "totalItems": 33,
        "currentPage": 1,
        "itemsPerPage": 33,
        "grandTotalItems": 33
       }
      }
  end: {by: server}
- id: 20
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/088bc17daf7f644e48348febc4b6d5bcebcf7fe38c8df45ad258b47916ed2f1c/stats
    socket: true
  response:
    code: 101
    duration: 70ms
  frames:
  - at: 739ms
    from: server
    data: '{"id":"088bc17daf7f644e48348febc4b6d5bcebcf7fe38c8df45ad258b47916ed2f1c","name":"/mealie-app-1","read":"2027-01-01T05:00:02.850370363Z","cpu_stats":{"cpu_usage":{"total_usage":26206059,"percpu_usage":[14362810,11843249],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13208180000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":339968,"max_usage":4210688,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":45056,"inactive_file":0,"mapped_file":0,"pgfault":1359,"pgmajfault":0,"pgpgin":933,"pgpgout":921,"rss":49152,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":45056,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1359,"total_pgmajfault":0,"total_pgpgin":933,"total_pgpgout":921,"total_rss":49152,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":696,"rx_packets":8,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":339968}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":339968}}'
  - at: 1.788s
    from: server
    data: '{"id":"088bc17daf7f644e48348febc4b6d5bcebcf7fe38c8df45ad258b47916ed2f1c","name":"/mealie-app-1","read":"2027-01-01T05:00:03.913041461Z","cpu_stats":{"cpu_usage":{"total_usage":26206059,"percpu_usage":[14362810,11843249],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13210300000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":339968,"max_usage":4210688,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":45056,"inactive_file":0,"mapped_file":0,"pgfault":1359,"pgmajfault":0,"pgpgin":933,"pgpgout":921,"rss":49152,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":45056,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1359,"total_pgmajfault":0,"total_pgpgin":933,"total_pgpgout":921,"total_rss":49152,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":766,"rx_packets":9,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:02.850370363Z","precpu_stats":{"cpu_usage":{"total_usage":26206059,"percpu_usage":[14362810,11843249],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13208180000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":339968}}'
  end: {by: client, at: 1.788s}
- id: 27
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/baa340e61902a82706dc56d39232ad54a61a55fa2204bea1287bde1b23633d08/stats
    socket: true
  response:
    code: 101
    duration: 62ms
  frames:
  - at: 297ms
    from: server
    data: '{"id":"baa340e61902a82706dc56d39232ad54a61a55fa2204bea1287bde1b23633d08","name":"/trace","read":"2027-01-01T05:00:02.88383771Z","cpu_stats":{"cpu_usage":{"total_usage":24641675,"percpu_usage":[15858154,8783521],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13208250000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":335872,"max_usage":4067328,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1101,"pgmajfault":0,"pgpgin":790,"pgpgout":777,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1101,"total_pgmajfault":0,"total_pgpgin":790,"total_pgpgout":777,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1016,"rx_packets":12,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":335872}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":335872}}'
  - at: 1.33s
    from: server
    data: '{"id":"baa340e61902a82706dc56d39232ad54a61a55fa2204bea1287bde1b23633d08","name":"/trace","read":"2027-01-01T05:00:03.915637463Z","cpu_stats":{"cpu_usage":{"total_usage":24641675,"percpu_usage":[15858154,8783521],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13210310000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":335872,"max_usage":4067328,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1101,"pgmajfault":0,"pgpgin":790,"pgpgout":777,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1101,"total_pgmajfault":0,"total_pgpgin":790,"total_pgpgout":777,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1016,"rx_packets":12,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:02.88383771Z","precpu_stats":{"cpu_usage":{"total_usage":24641675,"percpu_usage":[15858154,8783521],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13208250000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":335872}}'
  end: {by: client, at: 1.33s}
- id: 28
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/b8a0a6f3a1200dc5b5e3372146b5a9944835972e8299256c215f09384f9ee7a8/stats
    socket: true
  response:
    code: 101
    duration: 65ms
  frames:
  - at: 243ms
    from: server
    data: '{"id":"b8a0a6f3a1200dc5b5e3372146b5a9944835972e8299256c215f09384f9ee7a8","name":"/silent","read":"2027-01-01T05:00:02.887450022Z","cpu_stats":{"cpu_usage":{"total_usage":24646539,"percpu_usage":[4635100,20011439],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13208260000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":327680,"max_usage":4067328,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1158,"pgmajfault":0,"pgpgin":866,"pgpgout":853,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1158,"total_pgmajfault":0,"total_pgpgin":866,"total_pgpgout":853,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":946,"rx_packets":11,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":327680}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":327680}}'
  - at: 1.264s
    from: server
    data: '{"id":"b8a0a6f3a1200dc5b5e3372146b5a9944835972e8299256c215f09384f9ee7a8","name":"/silent","read":"2027-01-01T05:00:03.917692878Z","cpu_stats":{"cpu_usage":{"total_usage":24646539,"percpu_usage":[4635100,20011439],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13210320000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":327680,"max_usage":4067328,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1158,"pgmajfault":0,"pgpgin":866,"pgpgout":853,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1158,"total_pgmajfault":0,"total_pgpgin":866,"total_pgpgout":853,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1016,"rx_packets":12,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:02.887450022Z","precpu_stats":{"cpu_usage":{"total_usage":24646539,"percpu_usage":[4635100,20011439],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13208260000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":327680}}'
  end: {by: client, at: 1.264s}
- id: 24
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/1ba4f1de06d39e17bba959041adf10967202bce27d7cf8da13c690146c1f2211/stats
    socket: true
  response:
    code: 101
    duration: 68ms
  frames:
  - at: 506ms
    from: server
    data: '{"id":"1ba4f1de06d39e17bba959041adf10967202bce27d7cf8da13c690146c1f2211","name":"/noshell","read":"2027-01-01T05:00:02.898350045Z","cpu_stats":{"cpu_usage":{"total_usage":27325297,"percpu_usage":[12023396,15301901],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13208280000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":323584,"max_usage":4349952,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":45056,"inactive_file":0,"mapped_file":0,"pgfault":1177,"pgmajfault":0,"pgpgin":860,"pgpgout":848,"rss":49152,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":45056,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1177,"total_pgmajfault":0,"total_pgpgin":860,"total_pgpgout":848,"total_rss":49152,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":836,"rx_packets":10,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":323584}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":323584}}'
  - at: 1.542s
    from: server
    data: '{"id":"1ba4f1de06d39e17bba959041adf10967202bce27d7cf8da13c690146c1f2211","name":"/noshell","read":"2027-01-01T05:00:03.934684325Z","cpu_stats":{"cpu_usage":{"total_usage":27325297,"percpu_usage":[12023396,15301901],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13210350000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":323584,"max_usage":4349952,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":45056,"inactive_file":0,"mapped_file":0,"pgfault":1177,"pgmajfault":0,"pgpgin":860,"pgpgout":848,"rss":49152,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":45056,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1177,"total_pgmajfault":0,"total_pgpgin":860,"total_pgpgout":848,"total_rss":49152,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":836,"rx_packets":10,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:02.898350045Z","precpu_stats":{"cpu_usage":{"total_usage":27325297,"percpu_usage":[12023396,15301901],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13208280000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":323584}}'
  end: {by: client, at: 1.542s}
- id: 21
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/398aea1f79f22d521ee79ee94d853dfcb2a1eaa7d4abed28ecf0a2414bbd2645/stats
    socket: true
  response:
    code: 101
    duration: 66ms
  frames:
  - at: 704ms
    from: server
    data: '{"id":"398aea1f79f22d521ee79ee94d853dfcb2a1eaa7d4abed28ecf0a2414bbd2645","name":"/mealie-db-1","read":"2027-01-01T05:00:02.896374889Z","cpu_stats":{"cpu_usage":{"total_usage":26174463,"percpu_usage":[3813344,22361119],"usage_in_kernelmode":0,"usage_in_usermode":20000000},"system_cpu_usage":13208270000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":737280,"max_usage":3837952,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1108,"pgmajfault":0,"pgpgin":793,"pgpgout":780,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1108,"total_pgmajfault":0,"total_pgpgin":793,"total_pgpgout":780,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":876,"rx_packets":10,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":737280}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":737280}}'
  - at: 1.742s
    from: server
    data: '{"id":"398aea1f79f22d521ee79ee94d853dfcb2a1eaa7d4abed28ecf0a2414bbd2645","name":"/mealie-db-1","read":"2027-01-01T05:00:03.932169735Z","cpu_stats":{"cpu_usage":{"total_usage":26174463,"percpu_usage":[3813344,22361119],"usage_in_kernelmode":0,"usage_in_usermode":20000000},"system_cpu_usage":13210340000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":737280,"max_usage":3837952,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1108,"pgmajfault":0,"pgpgin":793,"pgpgout":780,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1108,"total_pgmajfault":0,"total_pgpgin":793,"total_pgpgout":780,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":876,"rx_packets":10,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:02.896374889Z","precpu_stats":{"cpu_usage":{"total_usage":26174463,"percpu_usage":[3813344,22361119],"usage_in_kernelmode":0,"usage_in_usermode":20000000},"system_cpu_usage":13208270000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":737280}}'
  end: {by: client, at: 1.742s}
- id: 29
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/20eaef9626fb39c9ecb6a869ea675f8a6334167296d241212f319dc1adfe240b/stats
    socket: true
  response:
    code: 101
    duration: 61ms
  frames:
  - at: 187ms
    from: server
    data: '{"id":"20eaef9626fb39c9ecb6a869ea675f8a6334167296d241212f319dc1adfe240b","name":"/chatty","read":"2027-01-01T05:00:02.904661623Z","cpu_stats":{"cpu_usage":{"total_usage":34420986,"percpu_usage":[20226587,14194399],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13208300000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":335872,"max_usage":4087808,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":53248,"inactive_file":0,"mapped_file":0,"pgfault":1223,"pgmajfault":0,"pgpgin":839,"pgpgout":825,"rss":57344,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":53248,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1223,"total_pgmajfault":0,"total_pgpgin":839,"total_pgpgout":825,"total_rss":57344,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1102,"rx_packets":13,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":335872}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":335872}}'
  - at: 1.223s
    from: server
    data: '{"id":"20eaef9626fb39c9ecb6a869ea675f8a6334167296d241212f319dc1adfe240b","name":"/chatty","read":"2027-01-01T05:00:03.938888906Z","cpu_stats":{"cpu_usage":{"total_usage":34420986,"percpu_usage":[20226587,14194399],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13210350000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":335872,"max_usage":4087808,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":53248,"inactive_file":0,"mapped_file":0,"pgfault":1223,"pgmajfault":0,"pgpgin":839,"pgpgout":825,"rss":57344,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":53248,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1223,"total_pgmajfault":0,"total_pgpgin":839,"total_pgpgout":825,"total_rss":57344,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1102,"rx_packets":13,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:02.904661623Z","precpu_stats":{"cpu_usage":{"total_usage":34420986,"percpu_usage":[20226587,14194399],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13208300000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":335872}}'
  end: {by: client, at: 1.223s}
- id: 19
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/6e50bf3a1f0188161d8b1e6257618c96f862ada3f01261166ccda76334c8f86a/stats
    socket: true
  response:
    code: 101
    duration: 62ms
  frames:
  - at: 838ms
    from: server
    data: '{"id":"6e50bf3a1f0188161d8b1e6257618c96f862ada3f01261166ccda76334c8f86a","name":"/paperless-db-1","read":"2027-01-01T05:00:02.891422747Z","cpu_stats":{"cpu_usage":{"total_usage":33000506,"percpu_usage":[4118326,28882180],"usage_in_kernelmode":20000000,"usage_in_usermode":10000000},"system_cpu_usage":13208270000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":344064,"max_usage":4329472,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1228,"pgmajfault":0,"pgpgin":878,"pgpgout":865,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1228,"total_pgmajfault":0,"total_pgpgin":878,"total_pgpgout":865,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1322,"rx_packets":15,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064}}'
  - at: 1.904s
    from: server
    data: '{"id":"6e50bf3a1f0188161d8b1e6257618c96f862ada3f01261166ccda76334c8f86a","name":"/paperless-db-1","read":"2027-01-01T05:00:03.960523624Z","cpu_stats":{"cpu_usage":{"total_usage":33000506,"percpu_usage":[4118326,28882180],"usage_in_kernelmode":20000000,"usage_in_usermode":10000000},"system_cpu_usage":13210400000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":344064,"max_usage":4329472,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1228,"pgmajfault":0,"pgpgin":878,"pgpgout":865,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1228,"total_pgmajfault":0,"total_pgpgin":878,"total_pgpgout":865,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1322,"rx_packets":15,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:02.891422747Z","precpu_stats":{"cpu_usage":{"total_usage":33000506,"percpu_usage":[4118326,28882180],"usage_in_kernelmode":20000000,"usage_in_usermode":10000000},"system_cpu_usage":13208270000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064}}'
  end: {by: client, at: 1.904s}
- id: 30
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/af6071ee23ff21d9fb51c2742265f1d441e46e1b79c8b69d8f7add0fa3873fcf/stats
    socket: true
  response:
    code: 101
    duration: 67ms
  frames:
  - at: 113ms
    from: server
    data: '{"id":"af6071ee23ff21d9fb51c2742265f1d441e46e1b79c8b69d8f7add0fa3873fcf","name":"/ticker","read":"2027-01-01T05:00:02.889425999Z","cpu_stats":{"cpu_usage":{"total_usage":110427570,"percpu_usage":[53897541,56530029],"usage_in_kernelmode":60000000,"usage_in_usermode":40000000},"system_cpu_usage":13208260000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":774144,"max_usage":3559424,"stats":{"active_anon":8192,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":102400,"inactive_file":0,"mapped_file":0,"pgfault":5523,"pgmajfault":0,"pgpgin":2216,"pgpgout":2189,"rss":110592,"rss_huge":0,"total_active_anon":8192,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":102400,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":5523,"total_pgmajfault":0,"total_pgpgin":2216,"total_pgpgout":2189,"total_rss":110592,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1322,"rx_packets":15,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":2},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":774144}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":774144}}'
  - at: 1.177s
    from: server
    data: '{"id":"af6071ee23ff21d9fb51c2742265f1d441e46e1b79c8b69d8f7add0fa3873fcf","name":"/ticker","read":"2027-01-01T05:00:03.957693573Z","cpu_stats":{"cpu_usage":{"total_usage":111583694,"percpu_usage":[55053665,56530029],"usage_in_kernelmode":60000000,"usage_in_usermode":40000000},"system_cpu_usage":13210390000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":679936,"max_usage":3559424,"stats":{"active_anon":8192,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":98304,"inactive_file":0,"mapped_file":0,"pgfault":5587,"pgmajfault":0,"pgpgin":2236,"pgpgout":2210,"rss":106496,"rss_huge":0,"total_active_anon":8192,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":98304,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":5587,"total_pgmajfault":0,"total_pgpgin":2236,"total_pgpgout":2210,"total_rss":106496,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1322,"rx_packets":15,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":2},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:02.889425999Z","precpu_stats":{"cpu_usage":{"total_usage":110427570,"percpu_usage":[53897541,56530029],"usage_in_kernelmode":60000000,"usage_in_usermode":40000000},"system_cpu_usage":13208260000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":1,"memoryTenths":0,"memoryUsageBytes":679936}}'
  end: {by: client, at: 1.177s}
- id: 23
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/7ca980fd90ea616c2285062b9bc2a327a780a7fb5c4bf9c5ffb70b2ec4904c6d/stats
    socket: true
  response:
    code: 101
    duration: 59ms
  frames:
  - at: 557ms
    from: server
    data: '{"id":"7ca980fd90ea616c2285062b9bc2a327a780a7fb5c4bf9c5ffb70b2ec4904c6d","name":"/pinger.1.zrlxwkt6ltc8ne4b1kol3u3d0","read":"2027-01-01T05:00:02.876214349Z","cpu_stats":{"cpu_usage":{"total_usage":21904396,"percpu_usage":[19564304,2340092],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13208230000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":339968,"max_usage":4345856,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":53248,"inactive_file":0,"mapped_file":0,"pgfault":1221,"pgmajfault":0,"pgpgin":878,"pgpgout":864,"rss":57344,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":53248,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1221,"total_pgmajfault":0,"total_pgpgin":878,"total_pgpgout":864,"total_rss":57344,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":726,"rx_packets":9,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":339968}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":339968}}'
  - at: 1.66s
    from: server
    data: '{"id":"7ca980fd90ea616c2285062b9bc2a327a780a7fb5c4bf9c5ffb70b2ec4904c6d","name":"/pinger.1.zrlxwkt6ltc8ne4b1kol3u3d0","read":"2027-01-01T05:00:03.985916417Z","cpu_stats":{"cpu_usage":{"total_usage":21904396,"percpu_usage":[19564304,2340092],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13210460000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":339968,"max_usage":4345856,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":53248,"inactive_file":0,"mapped_file":0,"pgfault":1221,"pgmajfault":0,"pgpgin":878,"pgpgout":864,"rss":57344,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":53248,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1221,"total_pgmajfault":0,"total_pgpgin":878,"total_pgpgout":864,"total_rss":57344,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":796,"rx_packets":10,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:02.876214349Z","precpu_stats":{"cpu_usage":{"total_usage":21904396,"percpu_usage":[19564304,2340092],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13208230000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":339968}}'
  end: {by: client, at: 1.66s}
- id: 26
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/f4601c6c0b1e1bc0773c8242512e46b8a3c4b1bcb5b07d3ba061fb07aa4229fb/stats
    socket: true
  response:
    code: 101
    duration: 64ms
  frames:
  - at: 357ms
    from: server
    data: '{"id":"f4601c6c0b1e1bc0773c8242512e46b8a3c4b1bcb5b07d3ba061fb07aa4229fb","name":"/sick","read":"2027-01-01T05:00:02.879175566Z","cpu_stats":{"cpu_usage":{"total_usage":49283145,"percpu_usage":[16361771,32921374],"usage_in_kernelmode":10000000,"usage_in_usermode":30000000},"system_cpu_usage":13208240000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":536576,"max_usage":4071424,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":45056,"inactive_file":0,"mapped_file":0,"pgfault":2127,"pgmajfault":0,"pgpgin":1674,"pgpgout":1662,"rss":49152,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":45056,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":2127,"total_pgmajfault":0,"total_pgpgin":1674,"total_pgpgout":1662,"total_rss":49152,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1016,"rx_packets":12,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":327680},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":327680},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":327680},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":327680},{"cpuTenths":6,"memoryTenths":0,"memoryUsageBytes":536576},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":536576},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":536576}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":536576}}'
  - at: 1.465s
    from: server
    data: '{"id":"f4601c6c0b1e1bc0773c8242512e46b8a3c4b1bcb5b07d3ba061fb07aa4229fb","name":"/sick","read":"2027-01-01T05:00:03.988818105Z","cpu_stats":{"cpu_usage":{"total_usage":49283145,"percpu_usage":[16361771,32921374],"usage_in_kernelmode":10000000,"usage_in_usermode":30000000},"system_cpu_usage":13210460000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":536576,"max_usage":4071424,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":45056,"inactive_file":0,"mapped_file":0,"pgfault":2127,"pgmajfault":0,"pgpgin":1674,"pgpgout":1662,"rss":49152,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":45056,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":2127,"total_pgmajfault":0,"total_pgpgin":1674,"total_pgpgout":1662,"total_rss":49152,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1016,"rx_packets":12,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:02.879175566Z","precpu_stats":{"cpu_usage":{"total_usage":49283145,"percpu_usage":[16361771,32921374],"usage_in_kernelmode":10000000,"usage_in_usermode":30000000},"system_cpu_usage":13208240000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":536576}}'
  end: {by: client, at: 1.465s}
- id: 25
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/76ae95629efc6098b4d543fa9f56291ebcbb4e9f8f9810493be837fa3fc96a31/stats
    socket: true
  response:
    code: 101
    duration: 66ms
  frames:
  - at: 440ms
    from: server
    data: '{"id":"76ae95629efc6098b4d543fa9f56291ebcbb4e9f8f9810493be837fa3fc96a31","name":"/shells","read":"2027-01-01T05:00:02.901297381Z","cpu_stats":{"cpu_usage":{"total_usage":25494259,"percpu_usage":[4109011,21385248],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13208290000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":323584,"max_usage":3829760,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1061,"pgmajfault":0,"pgpgin":785,"pgpgout":772,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1061,"total_pgmajfault":0,"total_pgpgin":785,"total_pgpgout":772,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":906,"rx_packets":11,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":323584}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":323584}}'
  - at: 1.545s
    from: server
    data: '{"id":"76ae95629efc6098b4d543fa9f56291ebcbb4e9f8f9810493be837fa3fc96a31","name":"/shells","read":"2027-01-01T05:00:04.001086924Z","cpu_stats":{"cpu_usage":{"total_usage":25494259,"percpu_usage":[4109011,21385248],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13210490000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":323584,"max_usage":3829760,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1061,"pgmajfault":0,"pgpgin":785,"pgpgout":772,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1061,"total_pgmajfault":0,"total_pgpgin":785,"total_pgpgout":772,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":906,"rx_packets":11,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:02.901297381Z","precpu_stats":{"cpu_usage":{"total_usage":25494259,"percpu_usage":[4109011,21385248],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13208290000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":323584}}'
  end: {by: client, at: 1.545s}
- id: 22
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/641c62d1ec1a4d0043ff6b954ec86b327fd438ba775d22b3fd44bc9d4a870a22/stats
    socket: true
  response:
    code: 101
    duration: 71ms
  frames:
  - at: 602ms
    from: server
    data: '{"id":"641c62d1ec1a4d0043ff6b954ec86b327fd438ba775d22b3fd44bc9d4a870a22","name":"/mealie-cache-1","read":"2027-01-01T05:00:02.862672352Z","cpu_stats":{"cpu_usage":{"total_usage":25806356,"percpu_usage":[12128125,13678231],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13208210000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":765952,"max_usage":4308992,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1267,"pgmajfault":0,"pgpgin":912,"pgpgout":899,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1267,"total_pgmajfault":0,"total_pgpgin":912,"total_pgpgout":899,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":766,"rx_packets":9,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":765952}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":765952}}'
  - at: 1.751s
    from: server
    data: '{"id":"641c62d1ec1a4d0043ff6b954ec86b327fd438ba775d22b3fd44bc9d4a870a22","name":"/mealie-cache-1","read":"2027-01-01T05:00:04.013420499Z","cpu_stats":{"cpu_usage":{"total_usage":25806356,"percpu_usage":[12128125,13678231],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13210520000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":765952,"max_usage":4308992,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1267,"pgmajfault":0,"pgpgin":912,"pgpgout":899,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1267,"total_pgmajfault":0,"total_pgpgin":912,"total_pgpgout":899,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":766,"rx_packets":9,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:02.862672352Z","precpu_stats":{"cpu_usage":{"total_usage":25806356,"percpu_usage":[12128125,13678231],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13208210000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":765952}}'
  end: {by: client, at: 1.751s}
- id: 44
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/4a9c6b6a32848ac44f747631d4d367d3a76dd9a04f359d1c8f932db685e03bab/stats
    socket: true
  response:
    code: 101
    duration: 74ms
  frames:
  - at: 118ms
    from: server
    data: '{"id":"4a9c6b6a32848ac44f747631d4d367d3a76dd9a04f359d1c8f932db685e03bab","name":"/immich-cache-1","read":"2027-01-01T05:00:03.925517559Z","cpu_stats":{"cpu_usage":{"total_usage":24959385,"percpu_usage":[4291191,20668194],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13210330000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":348160,"max_usage":3547136,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":53248,"inactive_file":0,"mapped_file":0,"pgfault":1096,"pgmajfault":0,"pgpgin":783,"pgpgout":768,"rss":57344,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":53248,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1096,"total_pgmajfault":0,"total_pgpgin":783,"total_pgpgout":768,"total_rss":57344,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1322,"rx_packets":15,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160}}'
  - at: 1.204s
    from: server
    data: '{"id":"4a9c6b6a32848ac44f747631d4d367d3a76dd9a04f359d1c8f932db685e03bab","name":"/immich-cache-1","read":"2027-01-01T05:00:05.022102562Z","cpu_stats":{"cpu_usage":{"total_usage":24959385,"percpu_usage":[4291191,20668194],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13212550000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":348160,"max_usage":3547136,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":53248,"inactive_file":0,"mapped_file":0,"pgfault":1096,"pgmajfault":0,"pgpgin":783,"pgpgout":768,"rss":57344,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":53248,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1096,"total_pgmajfault":0,"total_pgpgin":783,"total_pgpgout":768,"total_rss":57344,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1322,"rx_packets":15,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:03.925517559Z","precpu_stats":{"cpu_usage":{"total_usage":24959385,"percpu_usage":[4291191,20668194],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13210330000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160}}'
  end: {by: client, at: 1.204s}
- id: 35
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/8d44c5c9a14c16e5425597811f2cd167182d80cc433ee2f17fff378d4757689d/stats
    socket: true
  response:
    code: 101
    duration: 59ms
  frames:
  - at: 781ms
    from: server
    data: '{"id":"8d44c5c9a14c16e5425597811f2cd167182d80cc433ee2f17fff378d4757689d","name":"/immich-db-1","read":"2027-01-01T05:00:03.921487929Z","cpu_stats":{"cpu_usage":{"total_usage":22648631,"percpu_usage":[12572408,10076223],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13210320000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":348160,"max_usage":4349952,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1209,"pgmajfault":0,"pgpgin":865,"pgpgout":851,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1209,"total_pgmajfault":0,"total_pgpgin":865,"total_pgpgout":851,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1102,"rx_packets":13,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160}}'
  - at: 1.895s
    from: server
    data: '{"id":"8d44c5c9a14c16e5425597811f2cd167182d80cc433ee2f17fff378d4757689d","name":"/immich-db-1","read":"2027-01-01T05:00:05.038225269Z","cpu_stats":{"cpu_usage":{"total_usage":22648631,"percpu_usage":[12572408,10076223],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13212570000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":348160,"max_usage":4349952,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1209,"pgmajfault":0,"pgpgin":865,"pgpgout":851,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1209,"total_pgmajfault":0,"total_pgpgin":865,"total_pgpgout":851,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1102,"rx_packets":13,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:03.921487929Z","precpu_stats":{"cpu_usage":{"total_usage":22648631,"percpu_usage":[12572408,10076223],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13210320000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160}}'
  end: {by: client, at: 1.895s}
- id: 45
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/0650c1d4337378a041e6fb1c05b17a70608cb95ab8556b347832aec9df48545a/stats
    socket: true
  response:
    code: 101
    duration: 75ms
  frames:
  - at: 60ms
    from: server
    data: '{"id":"0650c1d4337378a041e6fb1c05b17a70608cb95ab8556b347832aec9df48545a","name":"/immich-app-1","read":"2027-01-01T05:00:03.94543556Z","cpu_stats":{"cpu_usage":{"total_usage":24003826,"percpu_usage":[0,24003826],"usage_in_kernelmode":0,"usage_in_usermode":10000000},"system_cpu_usage":13210370000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":339968,"max_usage":4050944,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1251,"pgmajfault":0,"pgpgin":897,"pgpgout":884,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1251,"total_pgmajfault":0,"total_pgpgin":897,"total_pgpgout":884,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1212,"rx_packets":14,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064},{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":339968}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":339968}}'
  - at: 1.148s
    from: server
    data: '{"id":"0650c1d4337378a041e6fb1c05b17a70608cb95ab8556b347832aec9df48545a","name":"/immich-app-1","read":"2027-01-01T05:00:05.041862304Z","cpu_stats":{"cpu_usage":{"total_usage":24003826,"percpu_usage":[0,24003826],"usage_in_kernelmode":0,"usage_in_usermode":10000000},"system_cpu_usage":13212590000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":339968,"max_usage":4050944,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1251,"pgmajfault":0,"pgpgin":897,"pgpgout":884,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1251,"total_pgmajfault":0,"total_pgpgin":897,"total_pgpgout":884,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1212,"rx_packets":14,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:03.94543556Z","precpu_stats":{"cpu_usage":{"total_usage":24003826,"percpu_usage":[0,24003826],"usage_in_kernelmode":0,"usage_in_usermode":10000000},"system_cpu_usage":13210370000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":339968}}'
  end: {by: client, at: 1.148s}
- id: 33
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/906c77b02c62701a21faf2a1f1cfe9eda3226589fce616608b205e28288629c3/stats
    socket: true
  response:
    code: 101
    duration: 60ms
  frames:
  - at: 928ms
    from: server
    data: '{"id":"906c77b02c62701a21faf2a1f1cfe9eda3226589fce616608b205e28288629c3","name":"/vaultwarden-db-1","read":"2027-01-01T05:00:03.941260954Z","cpu_stats":{"cpu_usage":{"total_usage":29684643,"percpu_usage":[9625903,20058740],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13210370000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":339968,"max_usage":4091904,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":45056,"inactive_file":0,"mapped_file":0,"pgfault":1221,"pgmajfault":0,"pgpgin":876,"pgpgout":863,"rss":49152,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":45056,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1221,"total_pgmajfault":0,"total_pgpgin":876,"total_pgpgout":863,"total_rss":49152,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1266,"rx_packets":15,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":339968}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":339968}}'
  - at: 2.042s
    from: server
    data: '{"id":"906c77b02c62701a21faf2a1f1cfe9eda3226589fce616608b205e28288629c3","name":"/vaultwarden-db-1","read":"2027-01-01T05:00:05.058399874Z","cpu_stats":{"cpu_usage":{"total_usage":29684643,"percpu_usage":[9625903,20058740],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13212620000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":339968,"max_usage":4091904,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":45056,"inactive_file":0,"mapped_file":0,"pgfault":1221,"pgmajfault":0,"pgpgin":876,"pgpgout":863,"rss":49152,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":45056,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1221,"total_pgmajfault":0,"total_pgpgin":876,"total_pgpgout":863,"total_rss":49152,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1266,"rx_packets":15,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:03.941260954Z","precpu_stats":{"cpu_usage":{"total_usage":29684643,"percpu_usage":[9625903,20058740],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13210370000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":339968}}'
  end: {by: client, at: 2.042s}
- id: 39
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/7b24c78b39aa5e5ac4b2881eb78b16a46cf2ecd9a0f6a2eb73cf6d3778ccd555/stats
    socket: true
  response:
    code: 101
    duration: 93ms
  frames:
  - at: 498ms
    from: server
    data: '{"id":"7b24c78b39aa5e5ac4b2881eb78b16a46cf2ecd9a0f6a2eb73cf6d3778ccd555","name":"/nextcloud-app-1","read":"2027-01-01T05:00:03.951706584Z","cpu_stats":{"cpu_usage":{"total_usage":25669287,"percpu_usage":[18155168,7514119],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13210380000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":348160,"max_usage":4096000,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":53248,"inactive_file":0,"mapped_file":0,"pgfault":1215,"pgmajfault":0,"pgpgin":875,"pgpgout":861,"rss":57344,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":53248,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1215,"total_pgmajfault":0,"total_pgpgin":875,"total_pgpgout":861,"total_rss":57344,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1376,"rx_packets":16,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160}}'
  - at: 1.606s
    from: server
    data: '{"id":"7b24c78b39aa5e5ac4b2881eb78b16a46cf2ecd9a0f6a2eb73cf6d3778ccd555","name":"/nextcloud-app-1","read":"2027-01-01T05:00:05.061734788Z","cpu_stats":{"cpu_usage":{"total_usage":25669287,"percpu_usage":[18155168,7514119],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13212620000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":348160,"max_usage":4096000,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":53248,"inactive_file":0,"mapped_file":0,"pgfault":1215,"pgmajfault":0,"pgpgin":875,"pgpgout":861,"rss":57344,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":53248,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1215,"total_pgmajfault":0,"total_pgpgin":875,"total_pgpgout":861,"total_rss":57344,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1376,"rx_packets":16,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:03.951706584Z","precpu_stats":{"cpu_usage":{"total_usage":25669287,"percpu_usage":[18155168,7514119],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13210380000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160}}'
  end: {by: client, at: 1.606s}
- id: 41
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/cd3c81abb987c4cf919bc0f51ae3d4bb7427b67558215e08a93d7c43523f387f/stats
    socket: true
  response:
    code: 101
    duration: 67ms
  frames:
  - at: 355ms
    from: server
    data: '{"id":"cd3c81abb987c4cf919bc0f51ae3d4bb7427b67558215e08a93d7c43523f387f","name":"/jellyfin-db-1","read":"2027-01-01T05:00:03.954440912Z","cpu_stats":{"cpu_usage":{"total_usage":24622393,"percpu_usage":[11067655,13554738],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13210390000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":348160,"max_usage":4083712,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1211,"pgmajfault":0,"pgpgin":863,"pgpgout":849,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1211,"total_pgmajfault":0,"total_pgpgin":863,"total_pgpgout":849,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1266,"rx_packets":15,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160}}'
  - at: 1.466s
    from: server
    data: '{"id":"cd3c81abb987c4cf919bc0f51ae3d4bb7427b67558215e08a93d7c43523f387f","name":"/jellyfin-db-1","read":"2027-01-01T05:00:05.06445847Z","cpu_stats":{"cpu_usage":{"total_usage":24622393,"percpu_usage":[11067655,13554738],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13212620000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":348160,"max_usage":4083712,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1211,"pgmajfault":0,"pgpgin":863,"pgpgout":849,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1211,"total_pgmajfault":0,"total_pgpgin":863,"total_pgpgout":849,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1266,"rx_packets":15,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:03.954440912Z","precpu_stats":{"cpu_usage":{"total_usage":24622393,"percpu_usage":[11067655,13554738],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13210390000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160}}'
  end: {by: client, at: 1.466s}
- id: 38
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/3cd848e064ff2ae4bf786412b4580cfb72af0bd3ff9f034cbb7621824d0a4e7c/stats
    socket: true
  response:
    code: 101
    duration: 92ms
  frames:
  - at: 604ms
    from: server
    data: '{"id":"3cd848e064ff2ae4bf786412b4580cfb72af0bd3ff9f034cbb7621824d0a4e7c","name":"/nextcloud-cache-1","read":"2027-01-01T05:00:03.965360498Z","cpu_stats":{"cpu_usage":{"total_usage":24170846,"percpu_usage":[21470319,2700527],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13210400000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":339968,"max_usage":3817472,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":45056,"inactive_file":0,"mapped_file":0,"pgfault":1108,"pgmajfault":0,"pgpgin":796,"pgpgout":784,"rss":49152,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":45056,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1108,"total_pgmajfault":0,"total_pgpgin":796,"total_pgpgout":784,"total_rss":49152,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1266,"rx_packets":15,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":339968}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":339968}}'
  - at: 1.718s
    from: server
    data: '{"id":"3cd848e064ff2ae4bf786412b4580cfb72af0bd3ff9f034cbb7621824d0a4e7c","name":"/nextcloud-cache-1","read":"2027-01-01T05:00:05.078958071Z","cpu_stats":{"cpu_usage":{"total_usage":24170846,"percpu_usage":[21470319,2700527],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13212660000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":339968,"max_usage":3817472,"stats":{"active_anon":4096,"active_file":0,"cache":0,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":45056,"inactive_file":0,"mapped_file":0,"pgfault":1108,"pgmajfault":0,"pgpgin":796,"pgpgout":784,"rss":49152,"rss_huge":0,"total_active_anon":4096,"total_active_file":0,"total_cache":0,"total_dirty":0,"total_inactive_anon":45056,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1108,"total_pgmajfault":0,"total_pgpgin":796,"total_pgpgout":784,"total_rss":49152,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1266,"rx_packets":15,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:03.965360498Z","precpu_stats":{"cpu_usage":{"total_usage":24170846,"percpu_usage":[21470319,2700527],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13210400000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":339968}}'
  end: {by: client, at: 1.718s}
- id: 43
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/6ff7215e236fb2acc10b1cbbaddd7c35c7d630d02f892d12b3e44a6544e31df9/stats
    socket: true
  response:
    code: 101
    duration: 69ms
  frames:
  - at: 231ms
    from: server
    data: '{"id":"6ff7215e236fb2acc10b1cbbaddd7c35c7d630d02f892d12b3e44a6544e31df9","name":"/grafana-app-1","read":"2027-01-01T05:00:03.968580607Z","cpu_stats":{"cpu_usage":{"total_usage":21395054,"percpu_usage":[5183164,16211890],"usage_in_kernelmode":0,"usage_in_usermode":10000000},"system_cpu_usage":13210420000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":339968,"max_usage":4087808,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":45056,"inactive_file":0,"mapped_file":0,"pgfault":1201,"pgmajfault":0,"pgpgin":861,"pgpgout":848,"rss":49152,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":45056,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1201,"total_pgmajfault":0,"total_pgpgin":861,"total_pgpgout":848,"total_rss":49152,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1016,"rx_packets":12,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":339968}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":339968}}'
  - at: 1.338s
    from: server
    data: '{"id":"6ff7215e236fb2acc10b1cbbaddd7c35c7d630d02f892d12b3e44a6544e31df9","name":"/grafana-app-1","read":"2027-01-01T05:00:05.082495322Z","cpu_stats":{"cpu_usage":{"total_usage":21395054,"percpu_usage":[5183164,16211890],"usage_in_kernelmode":0,"usage_in_usermode":10000000},"system_cpu_usage":13212660000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":339968,"max_usage":4087808,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":45056,"inactive_file":0,"mapped_file":0,"pgfault":1201,"pgmajfault":0,"pgpgin":861,"pgpgout":848,"rss":49152,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":45056,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1201,"total_pgmajfault":0,"total_pgpgin":861,"total_pgpgout":848,"total_rss":49152,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1016,"rx_packets":12,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:03.968580607Z","precpu_stats":{"cpu_usage":{"total_usage":21395054,"percpu_usage":[5183164,16211890],"usage_in_kernelmode":0,"usage_in_usermode":10000000},"system_cpu_usage":13210420000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":339968}}'
  end: {by: client, at: 1.338s}
- id: 34
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/4268e6ed7aa42c8f6b6b2d14eba15e1c4a9e8ebd041eb4ad8fa5e70535cb1433/stats
    socket: true
  response:
    code: 101
    duration: 66ms
  frames:
  - at: 903ms
    from: server
    data: '{"id":"4268e6ed7aa42c8f6b6b2d14eba15e1c4a9e8ebd041eb4ad8fa5e70535cb1433","name":"/paperless-app-1","read":"2027-01-01T05:00:03.978259888Z","cpu_stats":{"cpu_usage":{"total_usage":37090875,"percpu_usage":[8060311,29030564],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13210450000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":348160,"max_usage":4476928,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1327,"pgmajfault":0,"pgpgin":930,"pgpgout":916,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1327,"total_pgmajfault":0,"total_pgpgin":930,"total_pgpgout":916,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1212,"rx_packets":14,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160}}'
  - at: 2.003s
    from: server
    data: '{"id":"4268e6ed7aa42c8f6b6b2d14eba15e1c4a9e8ebd041eb4ad8fa5e70535cb1433","name":"/paperless-app-1","read":"2027-01-01T05:00:05.086315139Z","cpu_stats":{"cpu_usage":{"total_usage":37090875,"percpu_usage":[8060311,29030564],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13212670000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":348160,"max_usage":4476928,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1327,"pgmajfault":0,"pgpgin":930,"pgpgout":916,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1327,"total_pgmajfault":0,"total_pgpgin":930,"total_pgpgout":916,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1212,"rx_packets":14,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:03.978259888Z","precpu_stats":{"cpu_usage":{"total_usage":37090875,"percpu_usage":[8060311,29030564],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13210450000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160}}'
  end: {by: client, at: 2.003s}
- id: 40
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/e3bb46ff7044919a33f05ad6fc93fabe63e3f41853b05b0cb7d225f5b7fb599e/stats
    socket: true
  response:
    code: 101
    duration: 75ms
  frames:
  - at: 476ms
    from: server
    data: '{"id":"e3bb46ff7044919a33f05ad6fc93fabe63e3f41853b05b0cb7d225f5b7fb599e","name":"/jellyfin-cache-1","read":"2027-01-01T05:00:03.999008159Z","cpu_stats":{"cpu_usage":{"total_usage":24694424,"percpu_usage":[17894210,6800214],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13210490000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":344064,"max_usage":3837952,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":45056,"inactive_file":0,"mapped_file":0,"pgfault":1089,"pgmajfault":0,"pgpgin":781,"pgpgout":768,"rss":49152,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":45056,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1089,"total_pgmajfault":0,"total_pgpgin":781,"total_pgpgout":768,"total_rss":49152,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1266,"rx_packets":15,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064}}'
  - at: 1.559s
    from: server
    data: '{"id":"e3bb46ff7044919a33f05ad6fc93fabe63e3f41853b05b0cb7d225f5b7fb599e","name":"/jellyfin-cache-1","read":"2027-01-01T05:00:05.090118632Z","cpu_stats":{"cpu_usage":{"total_usage":24694424,"percpu_usage":[17894210,6800214],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13212680000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":344064,"max_usage":3837952,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":45056,"inactive_file":0,"mapped_file":0,"pgfault":1089,"pgmajfault":0,"pgpgin":781,"pgpgout":768,"rss":49152,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":45056,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1089,"total_pgmajfault":0,"total_pgpgin":781,"total_pgpgout":768,"total_rss":49152,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1266,"rx_packets":15,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:03.999008159Z","precpu_stats":{"cpu_usage":{"total_usage":24694424,"percpu_usage":[17894210,6800214],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13210490000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064}}'
  end: {by: client, at: 1.559s}
- id: 31
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/0d83d5ebc8e55a76ed7ea3206c0a768fb8e9b1108c18757768d30a9e7066f86b/stats
    socket: true
  response:
    code: 101
    duration: 64ms
  frames:
  - at: 1.145s
    from: server
    data: '{"id":"0d83d5ebc8e55a76ed7ea3206c0a768fb8e9b1108c18757768d30a9e7066f86b","name":"/vaultwarden-app-1","read":"2027-01-01T05:00:03.991765731Z","cpu_stats":{"cpu_usage":{"total_usage":27193419,"percpu_usage":[14980821,12212598],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13210480000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":352256,"max_usage":4345856,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1224,"pgmajfault":0,"pgpgin":876,"pgpgout":862,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1224,"total_pgmajfault":0,"total_pgpgin":876,"total_pgpgout":862,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1376,"rx_packets":16,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":352256}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":352256}}'
  - at: 2.249s
    from: server
    data: '{"id":"0d83d5ebc8e55a76ed7ea3206c0a768fb8e9b1108c18757768d30a9e7066f86b","name":"/vaultwarden-app-1","read":"2027-01-01T05:00:05.099391777Z","cpu_stats":{"cpu_usage":{"total_usage":27193419,"percpu_usage":[14980821,12212598],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13212690000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":352256,"max_usage":4345856,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1224,"pgmajfault":0,"pgpgin":876,"pgpgout":862,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1224,"total_pgmajfault":0,"total_pgpgin":876,"total_pgpgout":862,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1376,"rx_packets":16,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:03.991765731Z","precpu_stats":{"cpu_usage":{"total_usage":27193419,"percpu_usage":[14980821,12212598],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13210480000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":352256}}'
  end: {by: client, at: 2.249s}
- id: 32
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/d984e3478457377a1a3d2c3593bb84f015a8719e9f3212aea7a11e05718af383/stats
    socket: true
  response:
    code: 101
    duration: 105ms
  frames:
  - at: 1.026s
    from: server
    data: '{"id":"d984e3478457377a1a3d2c3593bb84f015a8719e9f3212aea7a11e05718af383","name":"/vaultwarden-cache-1","read":"2027-01-01T05:00:03.976074464Z","cpu_stats":{"cpu_usage":{"total_usage":23283752,"percpu_usage":[10737318,12546434],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13210430000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":344064,"max_usage":3825664,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1103,"pgmajfault":0,"pgpgin":792,"pgpgout":778,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1103,"total_pgmajfault":0,"total_pgpgin":792,"total_pgpgout":778,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1376,"rx_packets":16,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064}}'
  - at: 2.147s
    from: server
    data: '{"id":"d984e3478457377a1a3d2c3593bb84f015a8719e9f3212aea7a11e05718af383","name":"/vaultwarden-cache-1","read":"2027-01-01T05:00:05.102894686Z","cpu_stats":{"cpu_usage":{"total_usage":23283752,"percpu_usage":[10737318,12546434],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13212700000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":344064,"max_usage":3825664,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1103,"pgmajfault":0,"pgpgin":792,"pgpgout":778,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1103,"total_pgmajfault":0,"total_pgpgin":792,"total_pgpgout":778,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1376,"rx_packets":16,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:03.976074464Z","precpu_stats":{"cpu_usage":{"total_usage":23283752,"percpu_usage":[10737318,12546434],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13210430000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064}}'
  end: {by: client, at: 2.147s}
- id: 36
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/de49ddc89bcbe03e71cc767d88fe9c096934e7f55a3f4910d8d644b060f33d37/stats
    socket: true
  response:
    code: 101
    duration: 66ms
  frames:
  - at: 799ms
    from: server
    data: '{"id":"de49ddc89bcbe03e71cc767d88fe9c096934e7f55a3f4910d8d644b060f33d37","name":"/paperless-cache-1","read":"2027-01-01T05:00:04.008530696Z","cpu_stats":{"cpu_usage":{"total_usage":27875137,"percpu_usage":[17541915,10333222],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13210500000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":344064,"max_usage":4304896,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1262,"pgmajfault":0,"pgpgin":908,"pgpgout":894,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1262,"total_pgmajfault":0,"total_pgpgin":908,"total_pgpgout":894,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1212,"rx_packets":14,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064}}'
  - at: 1.901s
    from: server
    data: '{"id":"de49ddc89bcbe03e71cc767d88fe9c096934e7f55a3f4910d8d644b060f33d37","name":"/paperless-cache-1","read":"2027-01-01T05:00:05.109992744Z","cpu_stats":{"cpu_usage":{"total_usage":27875137,"percpu_usage":[17541915,10333222],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13212720000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":344064,"max_usage":4304896,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1262,"pgmajfault":0,"pgpgin":908,"pgpgout":894,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1262,"total_pgmajfault":0,"total_pgpgin":908,"total_pgpgout":894,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1212,"rx_packets":14,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:04.008530696Z","precpu_stats":{"cpu_usage":{"total_usage":27875137,"percpu_usage":[17541915,10333222],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13210500000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064}}'
  end: {by: client, at: 1.901s}
- id: 42
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/6a8bab693429ce02273b442bacb5ca4d9381988fe50accea27a32cd97a2a1095/stats
    socket: true
  response:
    code: 101
    duration: 74ms
  frames:
  - at: 344ms
    from: server
    data: '{"id":"6a8bab693429ce02273b442bacb5ca4d9381988fe50accea27a32cd97a2a1095","name":"/jellyfin-app-1","read":"2027-01-01T05:00:04.011093008Z","cpu_stats":{"cpu_usage":{"total_usage":26999648,"percpu_usage":[4439192,22560456],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13210510000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":344064,"max_usage":4075520,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1205,"pgmajfault":0,"pgpgin":865,"pgpgout":851,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1205,"total_pgmajfault":0,"total_pgpgin":865,"total_pgpgout":851,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1376,"rx_packets":16,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064}}'
  - at: 1.439s
    from: server
    data: '{"id":"6a8bab693429ce02273b442bacb5ca4d9381988fe50accea27a32cd97a2a1095","name":"/jellyfin-app-1","read":"2027-01-01T05:00:05.113453796Z","cpu_stats":{"cpu_usage":{"total_usage":26999648,"percpu_usage":[4439192,22560456],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13212720000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":344064,"max_usage":4075520,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1205,"pgmajfault":0,"pgpgin":865,"pgpgout":851,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1205,"total_pgmajfault":0,"total_pgpgin":865,"total_pgpgout":851,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1376,"rx_packets":16,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:04.011093008Z","precpu_stats":{"cpu_usage":{"total_usage":26999648,"percpu_usage":[4439192,22560456],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13210510000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064}}'
  end: {by: client, at: 1.439s}
- id: 37
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/430313add87177aa6eb8e501c53bbac34b0cec5978120a1e4eb30f431e72681a/stats
    socket: true
  response:
    code: 101
    duration: 59ms
  frames:
  - at: 749ms
    from: server
    data: '{"id":"430313add87177aa6eb8e501c53bbac34b0cec5978120a1e4eb30f431e72681a","name":"/nextcloud-db-1","read":"2027-01-01T05:00:04.017553103Z","cpu_stats":{"cpu_usage":{"total_usage":29809943,"percpu_usage":[4178399,25631544],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13210530000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":348160,"max_usage":4345856,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":53248,"inactive_file":0,"mapped_file":0,"pgfault":1199,"pgmajfault":0,"pgpgin":875,"pgpgout":860,"rss":57344,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":53248,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1199,"total_pgmajfault":0,"total_pgpgin":875,"total_pgpgout":860,"total_rss":57344,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1266,"rx_packets":15,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160}}'
  - at: 1.853s
    from: server
    data: '{"id":"430313add87177aa6eb8e501c53bbac34b0cec5978120a1e4eb30f431e72681a","name":"/nextcloud-db-1","read":"2027-01-01T05:00:05.122644885Z","cpu_stats":{"cpu_usage":{"total_usage":29809943,"percpu_usage":[4178399,25631544],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13212750000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":348160,"max_usage":4345856,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":53248,"inactive_file":0,"mapped_file":0,"pgfault":1199,"pgmajfault":0,"pgpgin":875,"pgpgout":860,"rss":57344,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":53248,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1199,"total_pgmajfault":0,"total_pgpgin":875,"total_pgpgout":860,"total_rss":57344,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1266,"rx_packets":15,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:04.017553103Z","precpu_stats":{"cpu_usage":{"total_usage":29809943,"percpu_usage":[4178399,25631544],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13210530000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160}}'
  end: {by: client, at: 1.853s}
- id: 49
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/10975ee31b87ed7cdb78ee90d4b2c461d07ce9a9993c81af5d69c10d3c032f9e/stats
    socket: true
  response:
    code: 101
    duration: 66ms
  frames:
  - at: 786ms
    from: server
    data: '{"id":"10975ee31b87ed7cdb78ee90d4b2c461d07ce9a9993c81af5d69c10d3c032f9e","name":"/gitea-cache-1","read":"2027-01-01T05:00:05.025493319Z","cpu_stats":{"cpu_usage":{"total_usage":29749268,"percpu_usage":[2337714,27411554],"usage_in_kernelmode":0,"usage_in_usermode":10000000},"system_cpu_usage":13212550000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":344064,"max_usage":4317184,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1263,"pgmajfault":0,"pgpgin":881,"pgpgout":867,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1263,"total_pgmajfault":0,"total_pgpgin":881,"total_pgpgout":867,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1212,"rx_packets":14,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064}}'
  - at: 1.892s
    from: server
    data: '{"id":"10975ee31b87ed7cdb78ee90d4b2c461d07ce9a9993c81af5d69c10d3c032f9e","name":"/gitea-cache-1","read":"2027-01-01T05:00:06.133561004Z","cpu_stats":{"cpu_usage":{"total_usage":29749268,"percpu_usage":[2337714,27411554],"usage_in_kernelmode":0,"usage_in_usermode":10000000},"system_cpu_usage":13214770000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":344064,"max_usage":4317184,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1263,"pgmajfault":0,"pgpgin":881,"pgpgout":867,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1263,"total_pgmajfault":0,"total_pgpgin":881,"total_pgpgout":867,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1212,"rx_packets":14,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:05.025493319Z","precpu_stats":{"cpu_usage":{"total_usage":29749268,"percpu_usage":[2337714,27411554],"usage_in_kernelmode":0,"usage_in_usermode":10000000},"system_cpu_usage":13212550000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064}}'
  end: {by: client, at: 1.892s}
- id: 50
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/26902046b26a4b18cc6db802da72b4100e5b945a617b32f06984b37ed45da967/stats
    socket: true
  response:
    code: 101
    duration: 74ms
  frames:
  - at: 731ms
    from: server
    data: '{"id":"26902046b26a4b18cc6db802da72b4100e5b945a617b32f06984b37ed45da967","name":"/gitea-app-1","read":"2027-01-01T05:00:05.045772876Z","cpu_stats":{"cpu_usage":{"total_usage":26856991,"percpu_usage":[23877910,2979081],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13212590000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":339968,"max_usage":4083712,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1208,"pgmajfault":0,"pgpgin":852,"pgpgout":838,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1208,"total_pgmajfault":0,"total_pgpgin":852,"total_pgpgout":838,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1322,"rx_packets":15,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":339968}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":339968}}'
  - at: 1.83s
    from: server
    data: '{"id":"26902046b26a4b18cc6db802da72b4100e5b945a617b32f06984b37ed45da967","name":"/gitea-app-1","read":"2027-01-01T05:00:06.14575438Z","cpu_stats":{"cpu_usage":{"total_usage":26856991,"percpu_usage":[23877910,2979081],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13214800000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":339968,"max_usage":4083712,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1208,"pgmajfault":0,"pgpgin":852,"pgpgout":838,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1208,"total_pgmajfault":0,"total_pgpgin":852,"total_pgpgout":838,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1322,"rx_packets":15,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:05.045772876Z","precpu_stats":{"cpu_usage":{"total_usage":26856991,"percpu_usage":[23877910,2979081],"usage_in_kernelmode":10000000,"usage_in_usermode":0},"system_cpu_usage":13212590000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":339968}}'
  end: {by: client, at: 1.83s}
- id: 46
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/b4ad1b9ac3a8dd088888999bae40f2f7bf5c216e452d20fe3a29008715395ad0/stats
    socket: true
  response:
    code: 101
    duration: 138ms
  frames:
  - at: 1.084s
    from: server
    data: '{"id":"b4ad1b9ac3a8dd088888999bae40f2f7bf5c216e452d20fe3a29008715395ad0","name":"/grafana-db-1","read":"2027-01-01T05:00:05.116891253Z","cpu_stats":{"cpu_usage":{"total_usage":26573934,"percpu_usage":[16048470,10525464],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13212720000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":344064,"max_usage":4214784,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":45056,"inactive_file":0,"mapped_file":0,"pgfault":1334,"pgmajfault":0,"pgpgin":912,"pgpgout":899,"rss":49152,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":45056,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1334,"total_pgmajfault":0,"total_pgpgin":912,"total_pgpgout":899,"total_rss":49152,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1016,"rx_packets":12,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064}}'
  - at: 2.143s
    from: server
    data: '{"id":"b4ad1b9ac3a8dd088888999bae40f2f7bf5c216e452d20fe3a29008715395ad0","name":"/grafana-db-1","read":"2027-01-01T05:00:06.176968426Z","cpu_stats":{"cpu_usage":{"total_usage":26573934,"percpu_usage":[16048470,10525464],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13214850000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":344064,"max_usage":4214784,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":45056,"inactive_file":0,"mapped_file":0,"pgfault":1334,"pgmajfault":0,"pgpgin":912,"pgpgout":899,"rss":49152,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":45056,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1334,"total_pgmajfault":0,"total_pgpgin":912,"total_pgpgout":899,"total_rss":49152,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1016,"rx_packets":12,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:05.116891253Z","precpu_stats":{"cpu_usage":{"total_usage":26573934,"percpu_usage":[16048470,10525464],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13212720000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064}}'
  end: {by: client, at: 2.143s}
- id: 47
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/8681fcf5af689f43fe1632e38a3eeb52db5d853fedac8d7ea0a5824c8e4a20ee/stats
    socket: true
  response:
    code: 101
    duration: 66ms
  frames:
  - at: 1.006s
    from: server
    data: '{"id":"8681fcf5af689f43fe1632e38a3eeb52db5d853fedac8d7ea0a5824c8e4a20ee","name":"/gitea-db-1","read":"2027-01-01T05:00:05.105672118Z","cpu_stats":{"cpu_usage":{"total_usage":34499632,"percpu_usage":[10289871,24209761],"usage_in_kernelmode":20000000,"usage_in_usermode":0},"system_cpu_usage":13212700000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":344064,"max_usage":4206592,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1335,"pgmajfault":0,"pgpgin":912,"pgpgout":898,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1335,"total_pgmajfault":0,"total_pgpgin":912,"total_pgpgout":898,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1322,"rx_packets":15,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064}}'
  - at: 2.079s
    from: server
    data: '{"id":"8681fcf5af689f43fe1632e38a3eeb52db5d853fedac8d7ea0a5824c8e4a20ee","name":"/gitea-db-1","read":"2027-01-01T05:00:06.178923772Z","cpu_stats":{"cpu_usage":{"total_usage":34499632,"percpu_usage":[10289871,24209761],"usage_in_kernelmode":20000000,"usage_in_usermode":0},"system_cpu_usage":13214860000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":344064,"max_usage":4206592,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1335,"pgmajfault":0,"pgpgin":912,"pgpgout":898,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1335,"total_pgmajfault":0,"total_pgpgin":912,"total_pgpgout":898,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1322,"rx_packets":15,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:05.105672118Z","precpu_stats":{"cpu_usage":{"total_usage":34499632,"percpu_usage":[10289871,24209761],"usage_in_kernelmode":20000000,"usage_in_usermode":0},"system_cpu_usage":13212700000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":344064}}'
  end: {by: client, at: 2.079s}
- id: 48
  began: 8.689s
  request:
    method: GET
    url: /environments/0/ws/containers/db6ee4817021c6cc457fccccd518581448b66cba580f28659ab32ef3e0edf9c9/stats
    socket: true
  response:
    code: 101
    duration: 74ms
  frames:
  - at: 952ms
    from: server
    data: '{"id":"db6ee4817021c6cc457fccccd518581448b66cba580f28659ab32ef3e0edf9c9","name":"/grafana-cache-1","read":"2027-01-01T05:00:05.125668164Z","cpu_stats":{"cpu_usage":{"total_usage":24216994,"percpu_usage":[2982772,21234222],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13212750000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":348160,"max_usage":4075520,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1179,"pgmajfault":0,"pgpgin":862,"pgpgout":848,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1179,"total_pgmajfault":0,"total_pgpgin":862,"total_pgpgout":848,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1376,"rx_packets":16,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"0001-01-01T00:00:00Z","precpu_stats":{"cpu_usage":{"total_usage":0,"usage_in_kernelmode":0,"usage_in_usermode":0},"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"statsHistory":[{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160}],"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160}}'
  - at: 2.015s
    from: server
    data: '{"id":"db6ee4817021c6cc457fccccd518581448b66cba580f28659ab32ef3e0edf9c9","name":"/grafana-cache-1","read":"2027-01-01T05:00:06.190331947Z","cpu_stats":{"cpu_usage":{"total_usage":24216994,"percpu_usage":[2982772,21234222],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13214890000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"memory_stats":{"usage":348160,"max_usage":4075520,"stats":{"active_anon":4096,"active_file":4096,"cache":4096,"dirty":0,"hierarchical_memory_limit":9223372036854771712,"hierarchical_memsw_limit":9223372036854771712,"inactive_anon":49152,"inactive_file":0,"mapped_file":0,"pgfault":1179,"pgmajfault":0,"pgpgin":862,"pgpgout":848,"rss":53248,"rss_huge":0,"total_active_anon":4096,"total_active_file":4096,"total_cache":4096,"total_dirty":0,"total_inactive_anon":49152,"total_inactive_file":0,"total_mapped_file":0,"total_pgfault":1179,"total_pgmajfault":0,"total_pgpgin":862,"total_pgpgout":848,"total_rss":53248,"total_rss_huge":0,"total_unevictable":0,"total_writeback":0,"unevictable":0,"writeback":0},"limit":25273532416},"networks":{"eth0":{"rx_bytes":1376,"rx_packets":16,"rx_errors":0,"rx_dropped":0,"tx_bytes":0,"tx_packets":0,"tx_errors":0,"tx_dropped":0}},"pids_stats":{"current":1},"blkio_stats":{"io_service_bytes_recursive":[],"io_serviced_recursive":[],"io_queue_recursive":[],"io_service_time_recursive":[],"io_wait_time_recursive":[],"io_merged_recursive":[],"io_time_recursive":[],"sectors_recursive":[]},"num_procs":0,"storage_stats":{},"preread":"2027-01-01T05:00:05.125668164Z","precpu_stats":{"cpu_usage":{"total_usage":24216994,"percpu_usage":[2982772,21234222],"usage_in_kernelmode":10000000,"usage_in_usermode":10000000},"system_cpu_usage":13212750000000,"online_cpus":2,"throttling_data":{"periods":0,"throttled_periods":0,"throttled_time":0}},"currentHistorySample":{"cpuTenths":0,"memoryTenths":0,"memoryUsageBytes":348160}}'
  end: {by: client, at: 2.015s}
- id: 51
  began: 12.883s
  request:
    method: GET
    url: /environments/0/ws/system/stats
    socket: true
  response:
    code: 101
    duration: 64ms
  frames:
  - at: 1.011s
    from: server
    data: |
      {"cpuUsage":3.98009950248351,"memoryUsage":955224064,"memoryTotal":25273532416,"diskUsage":22432673792,"diskTotal":270553174016,"cpuCount":2,"architecture":"amd64","platform":"linux","hostname":"vm","gpuCount":0}
  end: {by: client, at: 1.011s}
- id: 52
  began: 13.959s
  request:
    method: GET
    url: /environments/0/ws/containers/ticker/terminal?shell=%2Fbin%2Fsh
    socket: true
  response:
    code: 101
    duration: 66ms
  frames:
  - at: 0s
    from: client
    data: " unset HISTFILE;exec /bin/sh -c 'exec 3<&0 2>/dev/null;stty -echo 2>/dev/null;printf \"%s:%s\\n\" mcp542b5415f17e4eb6 ready;_mc=$(while IFS= read -r _ml;do case $_ml in .)printf .;exit;;*\\\\)printf %b \"${_ml%?}\";;*)exit 1;;esac;done;exit 1)||exit;trap \"\" HUP INT TERM;printf \"\\n%s:%s\\n\" mcp542b5415f17e4eb6 start;{ (read _ml;for _mp in /proc/[0-9]*;do read -r _ml <$_mp/stat;set -- ${_ml##*\\) };[ \"$4\" = $$ ]&&[ \"$3\" != $$ ]&&kill -9 -$3;done;kill -9 0)<&3 >/dev/null&(trap - HUP INT TERM;exec \"$0\" -c -- \"${_mc%.}\" </dev/null 2>&1 3<&-);_ms=$?;kill -9 $!;wait;printf \"\\n%s:%s:%d\\n\" mcp542b5415f17e4eb6 exit $_ms;read _ml;kill -1 0;}|{ cat||while IFS= read -r _ml;do printf \"%s\\n\" \"$_ml\";done;}'\n"
  - at: 43ms
    from: server
    binary: true
    data: "\r\n\r\nBusyBox v1.35.0 (Debian 1:1.35.0-4+deb12u1+b1) built-in shell (ash)\r\nEnter 'help' for a list of built-in commands.\r\n\r\n/ # \e[6n unset HISTFILE;exec /bin/sh -c 'exec 3<&0 2>/dev/null;stty -echo 2>/dev/nul\r\r\nl;printf \"%s:%s\\n\" mcp542b5415f17e4eb6 ready;_mc=$(while IFS= read -r _ml;do cas\r\r\ne $_ml in .)printf .;exit;;*\\\\)printf %b \"${_ml%?}\";;*)exit 1;;esac;done;exit 1)\r\r\n||exit;trap \"\" HUP INT TERM;printf \"\\n%s:%s\\n\" mcp542b5415f17e4eb6 start;{ (read\r\r\n _ml;for _mp in /proc/[0-9]*;do read -r _ml <$_mp/stat;set -- ${_ml##*\\) };[ \"$4\r\r\n\" = $$ ]&&[ \"$3\" != $$ ]&&kill -9 -$3;done;kill -9 0)<&3 >/dev/null&(trap - HUP \r\r\nINT TERM;exec \"$0\" -c -- \"${_mc%.}\" </dev/null 2>&1 3<&-);_ms=$?;kill -9 $!;wait\r\r\n;pr"
  - at: 43ms
    from: server
    binary: true
    data: "intf \"\\n%s:%s:%d\\n\" mcp542b5415f17e4eb6 exit $_ms;read _ml;kill -1 0;}|{ cat|\r\r\n|while IFS= read -r _ml;d"
  - at: 44ms
    from: server
    binary: true
    data: "o printf \"%s\\n\" \"$_ml\";done;}'\r\n"
  - at: 65ms
    from: server
    binary: true
    data: "mcp542b5415f17e4eb6:ready\r\n"
  - at: 65ms
    from: client
    data: |
      cat; echo '\0303\0274!' >&2; exit 7\
      .
  - at: 66ms
    from: server
    binary: true
    data: "\r\nmcp542b5415f17e4eb6:start\r\n"
  - at: 68ms
    from: server
    binary: true
    data: "ü!\r\n"
  - at: 68ms
    from: server
    binary: true
    data: "\r\nmcp542b5415f17e4eb6:exit:7\r\n"
  end: {by: client, at: 68ms}
- id: 53
  began: 14.096s
  request:
    method: GET
    url: /environments/0/ws/containers/ticker/terminal?shell=%2Fbin%2Fsh
    socket: true
  response:
    code: 101
    duration: 68ms
  frames:
  - at: 0s
    from: client
    data: " unset HISTFILE;exec /bin/sh -c 'exec 3<&0 2>/dev/null;stty -echo 2>/dev/null;printf \"%s:%s\\n\" mcpf52f2a2cf73ab039 ready;_mc=$(while IFS= read -r _ml;do case $_ml in .)printf .;exit;;*\\\\)printf %b \"${_ml%?}\";;*)exit 1;;esac;done;exit 1)||exit;trap \"\" HUP INT TERM;printf \"\\n%s:%s\\n\" mcpf52f2a2cf73ab039 start;{ (read _ml;for _mp in /proc/[0-9]*;do read -r _ml <$_mp/stat;set -- ${_ml##*\\) };[ \"$4\" = $$ ]&&[ \"$3\" != $$ ]&&kill -9 -$3;done;kill -9 0)<&3 >/dev/null&(trap - HUP INT TERM;exec \"$0\" -c -- \"${_mc%.}\" </dev/null 2>&1 3<&-);_ms=$?;kill -9 $!;wait;printf \"\\n%s:%s:%d\\n\" mcpf52f2a2cf73ab039 exit $_ms;read _ml;kill -1 0;}|{ cat||while IFS= read -r _ml;do printf \"%s\\n\" \"$_ml\";done;}'\n"
  - at: 50ms
    from: server
    binary: true
    data: "\r\n\r\nBusyBox v1.35.0 (Debian 1:1.35.0-4+deb12u1+b1) built-in shell (ash)\r\nEnter 'help' for a list of built-in commands.\r\n\r\n/ # \e[6n"
  - at: 50ms
    from: server
    binary: true
    data: ' unset HISTFIL'
  - at: 50ms
    from: server
    binary: true
    data: 'E;exec /bin/'
  - at: 50ms
    from: server
    binary: true
    data: 'sh '
  - at: 50ms
    from: server
    binary: true
    data: '-c ''exec 3<&0'
  - at: 50ms
    from: server
    binary: true
    data: ' 2>/dev/null;'
  - at: 50ms
    from: server
    binary: true
    data: 'stty -echo 2>/de'
  - at: 51ms
    from: server
    binary: true
    data: "v/nul\r\r\nl;pri"
  - at: 51ms
    from: server
    binary: true
    data: 'n'
  - at: 51ms
    from: server
    binary: true
    data: 'tf "%s'
  - at: 51ms
    from: server
    binary: true
    data: ':%s\'
  - at: 51ms
    from: server
    binary: true
    data: 'n" '
  - at: 51ms
    from: server
    binary: true
    data: 'mc'
  - at: 51ms
    from: server
    binary: true
    data: 'pf52f2a2cf7'
  - at: 52ms
    from: server
    binary: true
    data: '3ab039 ready;_mc=$(while IF'
  - at: 52ms
    from: server
    binary: true
    data: 'S= re'
  - at: 52ms
    from: server
    binary: true
    data: 'ad -r _m'
  - at: 52ms
    from: server
    binary: true
    data: 'l;'
  - at: 52ms
    from: server
    binary: true
    data: "do cas\r\r\ne $_ml in .)pr"
  - at: 52ms
    from: server
    binary: true
    data: 'intf .;exit;;*\\)printf'
  - at: 52ms
    from: server
    binary: true
    data: ' %b "${_'
  - at: 53ms
    from: server
    binary: true
    data: "ml%?}\";;*)exit 1;;esac;done;exit 1)\r\r\n||exit;trap \"\" HUP INT TERM;printf \"\\n%s:%s\\n\" mcpf52f2a2cf73ab039 start;{ (read\r\r\n _ml;for _mp in /proc/[0-9]*;do read -"
  - at: 53ms
    from: server
    binary: true
    data: 'r _ml <$_mp/stat;set -- $'
  - at: 53ms
    from: server
    binary: true
    data: '{_ml##*\) };[ "$'
  - at: 53ms
    from: server
    binary: true
    data: "4\r\r\n\" = $$ ]&&[ \"$3\" !"
  - at: 53ms
    from: server
    binary: true
    data: '= $$ ]&&kill'
  - at: 54ms
    from: server
    binary: true
    data: ' -9 -$3;done;kill'
  - at: 54ms
    from: server
    binary: true
    data: ' -9 0)'
  - at: 54ms
    from: server
    binary: true
    data: '<&3 >/dev/'
  - at: 54ms
    from: server
    binary: true
    data: 'null&(tr'
  - at: 54ms
    from: server
    binary: true
    data: "ap - HUP \r\r\nINT TE"
  - at: 54ms
    from: server
    binary: true
    data: 'RM;exec'
  - at: 54ms
    from: server
    binary: true
    data: ' "$0" -c -- "${_mc%'
  - at: 54ms
    from: server
    binary: true
    data: '.}" </dev'
  - at: 54ms
    from: server
    binary: true
    data: '/null 2>&1 3<&-);_m'
  - at: 54ms
    from: server
    binary: true
    data: 's=$?;kill -9 '
  - at: 55ms
    from: server
    binary: true
    data: "$!;wait\r\r\n;pri"
  - at: 55ms
    from: server
    binary: true
    data: 'ntf "\n%s:%s:%d'
  - at: 55ms
    from: server
    binary: true
    data: '\n" '
  - at: 55ms
    from: server
    binary: true
    data: 'mcpf52f2a2cf73ab039'
  - at: 55ms
    from: server
    binary: true
    data: ' exit $_ms;'
  - at: 55ms
    from: server
    binary: true
    data: 'read _ml;kil'
  - at: 55ms
    from: server
    binary: true
    data: 'l'
  - at: 55ms
    from: server
    binary: true
    data: ' -1 0;}|{ c'
  - at: 55ms
    from: server
    binary: true
    data: "at|\r\r\n|while IFS="
  - at: 55ms
    from: server
    binary: true
    data: ' read -r _ml'
  - at: 56ms
    from: server
    binary: true
    data: ';do pri'
  - at: 56ms
    from: server
    binary: true
    data: 'ntf "%s\n" "$'
  - at: 56ms
    from: server
    binary: true
    data: "_ml\";done;}'\r\n"
  - at: 77ms
    from: server
    binary: true
    data: "mcpf52f2a2cf73ab039:ready\r\n"
  - at: 77ms
    from: client
    data: |
      echo xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
      xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
      xxxxx | wc -c\
      .
  - at: 85ms
    from: server
    binary: true
    data: "\r\nmcpf52f2a2cf73ab039:start\r\n"
  - at: 87ms
    from: server
    binary: true
    data: "5001\r\n"
  - at: 87ms
    from: server
    binary: true
    data: "\r\nmcpf52f2a2cf73ab039:exit:0\r\n"
  end: {by: client, at: 87ms}
- id: 54
  began: 14.253s
  request:
    method: GET
    url: /environments/0/ws/containers/ticker/terminal?shell=%2Fbin%2Fsh
    socket: true
  response:
    code: 101
    duration: 82ms
    scrubbed: true
  frames:
  - at: 0s
    from: client
    data: " unset HISTFILE;exec /bin/sh -c 'exec 3<&0 2>/dev/null;stty -echo 2>/dev/null;printf \"%s:%s\\n\" mcpf37dcefeee86dd72 ready;_mc=$(while IFS= read -r _ml;do case $_ml in .)printf .;exit;;*\\\\)printf %b \"${_ml%?}\";;*)exit 1;;esac;done;exit 1)||exit;trap \"\" HUP INT TERM;printf \"\\n%s:%s\\n\" mcpf37dcefeee86dd72 start;{ (read _ml;for _mp in /proc/[0-9]*;do read -r _ml <$_mp/stat;set -- ${_ml##*\\) };[ \"$4\" = $$ ]&&[ \"$3\" != $$ ]&&kill -9 -$3;done;kill -9 0)<&3 >/dev/null&(trap - HUP INT TERM;exec \"$0\" -c -- \"${_mc%.}\" </dev/null 2>&1 3<&-);_ms=$?;kill -9 $!;wait;printf \"\\n%s:%s:%d\\n\" mcpf37dcefeee86dd72 exit $_ms;read _ml;kill -1 0;}|{ cat||while IFS= read -r _ml;do printf \"%s\\n\" \"$_ml\";done;}'\n"
  - at: 38ms
    from: server
    binary: true
    data: "\r\n\r\nBusyBox v1.35.0 (Debian 1:1.35.0-4+deb12u1+b1) built-in shell (ash)\r\nEnter 'help' for a list of built-in commands.\r\n\r\n/ # \e[6n"
  - at: 39ms
    from: server
    binary: true
    data: ' unset HIS'
  - at: 40ms
    from: server
    binary: true
    data: "TFILE;exec /bin/sh -c 'exec 3<&0 2>/dev/null;stty -echo 2>/dev/nul\r\r\nl;printf \"%s:%s\\n\" mcpf37dcefeee86dd72 ready;_mc=$(while IFS= read -r _ml;do cas\r\r\ne $_ml in .)printf .;exit;;*\\\\)printf %b \"${_ml%?}\";;*)exit 1;;esac;done;exit 1)\r\r\n||exit;trap \"\" HUP INT TERM;printf \"\\n%s:%s\\n\" mcpf37dcefeee86dd72 start;{ (read\r\r\n _ml;for _mp in /proc/[0-9]*;do read -r _ml <$_mp/stat;set -- ${_ml##*\\) };[ \"$4\r\r\n\" = $$ ]&&[ \"$3\" != $$ ]&&kill -9 -$3;done;kill -9 0)<&3 >/dev/null&(trap - HUP \r\r\nINT TERM;exec \"$0\" -c -- \"${_mc%.}\" </dev/null 2>&1 3<&-);_ms=$?;kill -9 $!;wait\r\r\n;printf \"\\n%s:%s:%d\\n\" mcpf37dcefeee86dd72 exit $_ms;read _ml"
  - at: 40ms
    from: server
    binary: true
    data: ';kill -1 0;}|{'
  - at: 40ms
    from: server
    binary: true
    data: " cat|\r\r\n|while IFS= read -r _ml;do printf \"%s\\n\" \"$_ml\";done;}'\r\n"
  - at: 61ms
    from: server
    binary: true
    data: "mcpf37dcefeee86dd72:ready\r\n"
  - at: 62ms
    from: client
    data: |
      echo API_TOKEN=__ARCANE_MASKED__\
      .
  - at: 62ms
    from: server
    binary: true
    data: "\r\nmcpf37dcefeee86dd72:start\r\n"
  - at: 63ms
    from: server
    binary: true
    data: "API_TOKEN=__ARCANE_MASKED__\r\n"
  - at: 64ms
    from: server
    binary: true
    data: "\r\nmcpf37dcefeee86dd72:exit:0\r\n"
  end: {by: client, at: 64ms}
- id: 55
  began: 14.401s
  request:
    method: GET
    url: /environments/0/ws/containers/ticker/terminal?shell=%2Fbin%2Fsh
    socket: true
  response:
    code: 101
    duration: 65ms
  frames:
  - at: 0s
    from: client
    data: " unset HISTFILE;exec /bin/sh -c 'exec 3<&0 2>/dev/null;stty -echo 2>/dev/null;printf \"%s:%s\\n\" mcp2a3c6b58c037841e ready;_mc=$(while IFS= read -r _ml;do case $_ml in .)printf .;exit;;*\\\\)printf %b \"${_ml%?}\";;*)exit 1;;esac;done;exit 1)||exit;trap \"\" HUP INT TERM;printf \"\\n%s:%s\\n\" mcp2a3c6b58c037841e start;{ (read _ml;for _mp in /proc/[0-9]*;do read -r _ml <$_mp/stat;set -- ${_ml##*\\) };[ \"$4\" = $$ ]&&[ \"$3\" != $$ ]&&kill -9 -$3;done;kill -9 0)<&3 >/dev/null&(trap - HUP INT TERM;exec \"$0\" -c -- \"${_mc%.}\" </dev/null 2>&1 3<&-);_ms=$?;kill -9 $!;wait;printf \"\\n%s:%s:%d\\n\" mcp2a3c6b58c037841e exit $_ms;read _ml;kill -1 0;}|{ cat||while IFS= read -r _ml;do printf \"%s\\n\" \"$_ml\";done;}'\n"
  - at: 40ms
    from: server
    binary: true
    data: "\r\n\r\nBusyBox v1.35.0 (Debian 1:1.35.0-4+deb12u1+b1) built-in shell (ash)\r\nEnter 'help' for a list of built-in commands.\r\n\r\n/ # \e[6n unset HISTFILE;exec /"
  - at: 40ms
    from: server
    binary: true
    data: 'bin/sh -c ''exec 3<&0 2>/dev/null;stty -echo 2>/d'
  - at: 40ms
    from: server
    binary: true
    data: 'ev/n'
  - at: 40ms
    from: server
    binary: true
    data: 'u'
  - at: 41ms
    from: server
    binary: true
    data: "l\r\r\nl;printf \"%s:%s\\n\" mcp2a3c6b58c03784"
  - at: 41ms
    from: server
    binary: true
    data: '1e r'
  - at: 41ms
    from: server
    binary: true
    data: 'eady;_m'
  - at: 42ms
    from: server
    binary: true
    data: "c=$(while IFS= read -r _ml;do cas\r\r\ne $_ml in .)printf .;exit;;*\\\\)printf %b \"${_ml%?}\";;*)exit 1;;esac;done;exit 1)\r\r\n||exit;trap \"\" HUP INT TERM;printf \"\\n%s:%s\\n"
  - at: 42ms
    from: server
    binary: true
    data: '" mcp2a3c6b58c037841e start;{ (re'
  - at: 42ms
    from: server
    binary: true
    data: "ad\r\r\n _ml;for _mp in /proc/[0-9]*;do read -r _ml <$_mp/stat"
  - at: 42ms
    from: server
    binary: true
    data: ";set -- ${_ml##*\\) };[ \"$4\r\r\n\" = $$ ]&&[ \"$3\" != $$ ]&&kill -9 -$3;done;kill -9 0)<&3 >/dev/null&(trap - HUP \r\r\nINT TERM;exec \"$0\" -c -- \"${_mc%.}\" </dev/null 2>&1 3<&-);_ms=$?;kill -9 $!;wait\r\r\n;printf \"\\n%"
  - at: 43ms
    from: server
    binary: true
    data: 's:%s:%d\n" mcp2a3c6b58c037841e exit $_ms;read _ml;kill -1 0;}|'
  - at: 43ms
    from: server
    binary: true
    data: "{ cat|\r\r\n|while IFS= read -r _ml;do printf \"%s\\n\" \"$_ml\";done;}'\r\n"
  - at: 64ms
    from: server
    binary: true
    data: "mcp2a3c6b58c037841e:ready\r\n"
  - at: 64ms
    from: client
    data: |
      echo begun; sleep 77\
      .
  - at: 64ms
    from: server
    binary: true
    data: "\r\nmcp2a3c6b58c037841e:start\r\n"
  - at: 65ms
    from: server
    binary: true
    data: "begun\r\n"
  end: {by: client, at: 2s}
- id: 56
  began: 16.468s
  request:
    method: GET
    url: /environments/0/ws/containers/ticker/terminal?shell=%2Fbin%2Fsh
    socket: true
  response:
    code: 101
    duration: 67ms
  frames:
  - at: 0s
    from: client
    data: " unset HISTFILE;exec /bin/sh -c 'exec 3<&0 2>/dev/null;stty -echo 2>/dev/null;printf \"%s:%s\\n\" mcp12a5e1e3a856ec78 ready;_mc=$(while IFS= read -r _ml;do case $_ml in .)printf .;exit;;*\\\\)printf %b \"${_ml%?}\";;*)exit 1;;esac;done;exit 1)||exit;trap \"\" HUP INT TERM;printf \"\\n%s:%s\\n\" mcp12a5e1e3a856ec78 start;{ (read _ml;for _mp in /proc/[0-9]*;do read -r _ml <$_mp/stat;set -- ${_ml##*\\) };[ \"$4\" = $$ ]&&[ \"$3\" != $$ ]&&kill -9 -$3;done;kill -9 0)<&3 >/dev/null&(trap - HUP INT TERM;exec \"$0\" -c -- \"${_mc%.}\" </dev/null 2>&1 3<&-);_ms=$?;kill -9 $!;wait;printf \"\\n%s:%s:%d\\n\" mcp12a5e1e3a856ec78 exit $_ms;read _ml;kill -1 0;}|{ cat||while IFS= read -r _ml;do printf \"%s\\n\" \"$_ml\";done;}'\n"
  - at: 38ms
    from: server
    binary: true
    data: "\r\n\r\nBusyBox v1.35.0 (Debian 1:1.35.0-4+deb12u1+b1) built-in shell (ash)\r\nEnter 'help' for a list of built-in commands.\r\n\r\n/ # \e[6n"
  - at: 41ms
    from: server
    binary: true
    data: ' unset HIST'
  - at: 41ms
    from: server
    binary: true
    data: 'FILE;e'
  - at: 41ms
    from: server
    binary: true
    data: "xec /bin/sh -c 'exec 3<&0 2>/dev/null;stty -echo 2>/dev/nul\r\r\nl;printf \"%s:%s\\n\" mcp12a5e1e3a856ec78 ready;_mc=$(while IFS= read -r _ml;do cas\r\r\ne $_ml in .)printf .;exit;;*\\\\)printf %b \"${_ml%?}\";;*)exit 1;;esac;done;exit 1)\r\r\n||exit;trap \"\" HUP INT TERM;printf \"\\n%s:%s\\n\" mcp12a5e1e3a856ec78 start;{ (read\r\r\n _ml;for _mp in /proc/[0-9]*;do read -r _ml <$_mp/stat;set -- ${_ml##*\\) };[ \"$4\r\r\n\" = $$ ]&&[ \"$3\" != $$ ]&&kill -9 -$3;done;kill -9 0)<&3 >/dev/null&(trap - HUP \r\r\nINT TERM;exec \"$0\" -c -- \"${_mc%.}\" </dev/null 2>&1 3<&-);_ms=$?;kill -9 $!;wait\r\r\n;printf "
  - at: 41ms
    from: server
    binary: true
    data: '"\n'
  - at: 41ms
    from: server
    binary: true
    data: '%s'
  - at: 41ms
    from: server
    binary: true
    data: ':'
  - at: 42ms
    from: server
    binary: true
    data: '%s:%d\n" mcp'
  - at: 42ms
    from: server
    binary: true
    data: '12a5e'
  - at: 42ms
    from: server
    binary: true
    data: '1e3a856'
  - at: 42ms
    from: server
    binary: true
    data: 'ec'
  - at: 42ms
    from: server
    binary: true
    data: '78 exit $_ms'
  - at: 42ms
    from: server
    binary: true
    data: ';'
  - at: 42ms
    from: server
    binary: true
    data: 'r'
  - at: 42ms
    from: server
    binary: true
    data: 'e'
  - at: 43ms
    from: server
    binary: true
    data: 'ad _'
  - at: 43ms
    from: server
    binary: true
    data: 'ml;'
  - at: 43ms
    from: server
    binary: true
    data: 'kill '
  - at: 43ms
    from: server
    binary: true
    data: '-1 0'
  - at: 43ms
    from: server
    binary: true
    data: ';}|'
  - at: 43ms
    from: server
    binary: true
    data: '{'
  - at: 43ms
    from: server
    binary: true
    data: ' ca'
  - at: 43ms
    from: server
    binary: true
    data: "t|\r\r\n|w"
  - at: 43ms
    from: server
    binary: true
    data: 'h'
  - at: 43ms
    from: server
    binary: true
    data: 'ile'
  - at: 44ms
    from: server
    binary: true
    data: ' IFS'
  - at: 44ms
    from: server
    binary: true
    data: '= '
  - at: 44ms
    from: server
    binary: true
    data: 're'
  - at: 44ms
    from: server
    binary: true
    data: 'a'
  - at: 44ms
    from: server
    binary: true
    data: 'd'
  - at: 44ms
    from: server
    binary: true
    data: ' -r '
  - at: 44ms
    from: server
    binary: true
    data: '_ml;'
  - at: 44ms
    from: server
    binary: true
    data: 'do printf'
  - at: 44ms
    from: server
    binary: true
    data: ' '
  - at: 44ms
    from: server
    binary: true
    data: '"'
  - at: 45ms
    from: server
    binary: true
    data: '%s\n" "$_m'
  - at: 45ms
    from: server
    binary: true
    data: 'l";done;}'''
  - at: 45ms
    from: server
    binary: true
    data: "\r\n"
  - at: 66ms
    from: server
    binary: true
    data: "mcp12a5e1e3a856ec78:ready\r\n"
  - at: 66ms
    from: client
    data: |
      sleep 1; ps | grep -c '[s]leep 77'\
      .
  - at: 67ms
    from: server
    binary: true
    data: "\r\nmcp12a5e1e3a856ec78:start\r\n"
  - at: 1.07s
    from: server
    binary: true
    data: "0\r\n"
  - at: 1.071s
    from: server
    binary: true
    data: "\r\nmcp12a5e1e3a856ec78:exit:1\r\n"
  end: {by: client, at: 1.071s}
- id: 57
  began: 17.608s
  request:
    method: GET
    url: /environments/0/ws/containers/crashed/terminal?shell=%2Fbin%2Fsh
    socket: true
  response:
    code: 101
    duration: 64ms
  frames:
  - at: 0s
    from: client
    data: " unset HISTFILE;exec /bin/sh -c 'exec 3<&0 2>/dev/null;stty -echo 2>/dev/null;printf \"%s:%s\\n\" mcpb5bea41b6c623f7c ready;_mc=$(while IFS= read -r _ml;do case $_ml in .)printf .;exit;;*\\\\)printf %b \"${_ml%?}\";;*)exit 1;;esac;done;exit 1)||exit;trap \"\" HUP INT TERM;printf \"\\n%s:%s\\n\" mcpb5bea41b6c623f7c start;{ (read _ml;for _mp in /proc/[0-9]*;do read -r _ml <$_mp/stat;set -- ${_ml##*\\) };[ \"$4\" = $$ ]&&[ \"$3\" != $$ ]&&kill -9 -$3;done;kill -9 0)<&3 >/dev/null&(trap - HUP INT TERM;exec \"$0\" -c -- \"${_mc%.}\" </dev/null 2>&1 3<&-);_ms=$?;kill -9 $!;wait;printf \"\\n%s:%s:%d\\n\" mcpb5bea41b6c623f7c exit $_ms;read _ml;kill -1 0;}|{ cat||while IFS= read -r _ml;do printf \"%s\\n\" \"$_ml\";done;}'\n"
  - at: 0s
    from: server
    data: "Error creating exec: failed to create exec: Error response from daemon: Container 8b2b7db236829a8f1423be66dc68f134ce8b948009698bb6845111d37cdd4e17 is not running\r\n"
  end: {by: client}
