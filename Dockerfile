# The image holds no Postgres: give it CASELOAD_DATABASE_URL. See docs/hosting.md.
FROM golang:1.26 AS build
# The official image would otherwise refuse a go.mod that names a later patch release.
ENV GOTOOLCHAIN=auto
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -o /caseload ./cmd/caseload
RUN mkdir /backups

FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /caseload /usr/local/bin/caseload
# A new volume takes the owner of the folder that it is mounted on, so the app can write to it.
COPY --from=build --chown=65532:65532 /backups /backups
USER 65532:65532
ENV CASELOAD_ADDR=0.0.0.0:8080 CASELOAD_ACCOUNTS=true
EXPOSE 8080
ENTRYPOINT ["caseload"]
