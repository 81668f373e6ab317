# A static, non-root image. `make image` passes the version. `make dist` builds its like without Docker.
FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS
ARG TARGETARCH
ARG VERSION=dev
ARG REVISION=unknown
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH go build -trimpath -buildvcs=false \
    -ldflags "-s -w -X github.com/prometheus/common/version.Version=$VERSION -X github.com/prometheus/common/version.Revision=$REVISION" \
    -o /headway ./cmd/exporter

FROM scratch
ARG VERSION=dev
ARG REVISION=unknown
LABEL org.opencontainers.image.title="Headway" \
      org.opencontainers.image.source="https://github.com/headway/headway" \
      org.opencontainers.image.licenses="Apache-2.0" \
      org.opencontainers.image.version="$VERSION" \
      org.opencontainers.image.revision="$REVISION"
# For a NATS server with a publicly signed certificate.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/ca-certificates.crt
COPY --from=build /src/deploy/image/etc/passwd /etc/passwd
COPY --from=build /src/deploy/image/etc/group /etc/group
COPY --from=build /src/LICENSE /LICENSE
COPY --from=build /headway /bin/headway
# Numeric, so that a kubelet can verify runAsNonRoot.
USER 65532:65532
ENV PATH=/bin
EXPOSE 10187/tcp
ENTRYPOINT ["/bin/headway"]
