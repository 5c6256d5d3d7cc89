version: 2
cassette:
  format: 1
  environment: "0"
interactions:
- id: 0
  request:
    method: GET
    url: /openapi.json
  response:
    code: 200
    headers: {Content-Type: [application/openapi+json]}
    duration: 20ms
    body: |
      {"openapi":"3.1.0","info":{"title":"Arcane","version":"2.8.0"},"security":[{"BearerAuth":[]},{"ApiKeyAuth":[]}],"paths":{
      "/environments/{id}/containers":{"get":{"operationId":"list-containers","responses":{"200":{}}}}
      },"components":{"schemas":{
      }}}
  end: {by: server}
- id: 1
  began: 25ms
  request:
    method: GET
    url: /environments/0/containers?limit=100&start=0
  response:
    code: 200
    headers: {Content-Length: ["80"], Content-Type: [application/json]}
    duration: 12ms
    scrubbed: true
    indented: true
    body: |
      {
       "success": true,
       "data": [
        {
         "name": "db",
         "env": [
          "DB_PASSWORD=__ARCANE_MASKED__"
         ]
        }
       ]
      }
  end: {by: server}
- id: 3
  began: 45ms
  request:
    method: GET
    url: /stream
  response:
    code: 200
    headers: {Content-Type: [text/event-stream]}
    body: "data: {\"type\":\"heartbeat\"}\n\n"
  end: {by: client, at: 5s}
- id: 2
  began: 40ms
  request:
    method: POST
    url: /environments/0/images/pull
    headers: {Content-Type: [application/json]}
    body: '{"imageName":"app:1.0"}'
  response:
    code: 200
    headers: {Content-Type: [application/x-json-stream]}
    duration: 4ms
    chunks: [{at: 5ms, bytes: 22}, {at: 1.5s, bytes: 10}]
    body: |
      {"log":"Pulling"}
      {"done":true}
  end: {by: server, at: 1.5s}
- id: 4
  began: 6s
  request:
    method: GET
    url: /environments/0/ws/containers/web/logs
    socket: true
  response:
    code: 101
    duration: 3ms
  frames:
  - at: 70ms
    from: server
    data: 'ready'
  end: {by: server, at: 2s, code: 1011, reason: 'agent lost'}
- id: 5
  began: 9s
  request:
    method: GET
    url: /environments/0/ws/containers/web/terminal
    socket: true
  response:
    code: 101
  frames:
  - at: 0s
    from: client
    data: |
      TOKEN=__ARCANE_MASKED__
  - at: 9ms
    from: server
    binary: true
    data: !!binary "Y2Fmww=="
  - at: 9ms
    from: server
    binary: true
    data: !!binary "qQ0K"
  - at: 30ms
    from: client
    late: true
    error: 'write: broken pipe'
    data: "\x03"
  end: {by: server, at: 20ms}
- id: 6
  began: 10s
  request:
    method: POST
    url: /environments/0/projects
    headers: {Content-Type: [multipart/form-data; boundary=cassette-boundary]}
    body: "--cassette-boundary\r\nContent-Disposition: form-data; name=project\r\n\r\n{\"name\":\"shop\"}\r\n--cassette-boundary\r\nCassette-File: sha256:b413f47d13ee2fe6c845b2ee141af81de858df4ec549a58b7970bb96645bc8d2 bytes=2\r\nContent-Disposition: form-data; filename=logo.png; name=files\r\nContent-Type: application/octet-stream\r\n\r\n\r\n--cassette-boundary--\r\n"
  response:
    code: 204
  end: {by: server}
- id: 7
  began: 11s
  request:
    method: GET
    url: /backup
  response:
    code: 200
    headers: {Content-Disposition: [attachment; filename=data.tar.gz], Content-Type: [application/x-gzip]}
    chunks: [{at: 8ms, bytes: 4096}]
    file: sha256:ad7facb2586fc6e966c004d7d1d16b024f5805ff7cb47c7a85dabd8b48892ca7 bytes=4096
  end: {by: server, at: 8ms}
- id: 8
  began: 12s
  request:
    method: GET
    url: /logo
  response:
    code: 200
    file: sha256:b413f47d13ee2fe6c845b2ee141af81de858df4ec549a58b7970bb96645bc8d2 bytes=2
    body: !!binary "AAE="
  end: {by: server}
- id: 9
  began: 13s
  request:
    method: PUT
    url: /upload
    partial: true
  end: {by: error, at: 1ms, reason: 'dial tcp arcane.invalid: connect: connection refused', cause: refused}
- id: 10
  began: 14s
  request:
    method: GET
    url: /diagnostics/logs/stream
    socket: true
  response:
    code: 101
  frames:
  - at: 1ms
    from: server
    data: '{"level":"info","message":"started"}'
  end: {by: limit, at: 1ms}
