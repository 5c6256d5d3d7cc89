# stdio: docker run -i --rm -e ARCANE_URL -e ARCANE_API_KEY IMAGE
# HTTP:  add -e ARCANE_MCP_HTTP_TOKEN -p 127.0.0.1:8080:8080 --stop-timeout 30, and end with --http 0.0.0.0:8080
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION
RUN make build

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /src/bin/arcane-mcp /arcane-mcp
USER 65532:65532
ENTRYPOINT ["/arcane-mcp"]
