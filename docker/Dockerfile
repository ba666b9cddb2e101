# From the repository's root:  docker build -f docker/Dockerfile -t noughts-server .
ARG RUST_IMAGE=docker.io/library/rust:1.95-bookworm

FROM ${RUST_IMAGE} AS build
WORKDIR /src
COPY . .
# The two caches keep the dependencies, downloaded and compiled, between builds. Our own sources are touched,
# because cargo would take a file that is older than the cache for unchanged.
RUN --mount=type=cache,id=noughts-registry,target=/usr/local/cargo/registry,sharing=locked \
    --mount=type=cache,id=noughts-target,target=/src/target,sharing=locked \
    touch */src/lib.rs server/web/built/files.rs \
    && triple=$(rustc --print host-tuple) \
    && RUSTFLAGS="-C target-feature=+crt-static" cargo build --release --locked --target "$triple" -p noughts-server \
    && install -D "target/$triple/release/noughts-server" /image/usr/bin/noughts-server \
    && install -D -m 644 /etc/ssl/certs/ca-certificates.crt /image/etc/ssl/certs/ca-certificates.crt \
    && mkdir -p /volume/data

FROM scratch
COPY --from=build /image/ /
# A fresh named volume takes its owner from this folder.
COPY --from=build --chown=10001:10001 /volume/ /
USER 10001:10001
ENV PORT=7878 NOUGHTS_DATA_DIR=/data
VOLUME /data
EXPOSE 7878 443
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s CMD ["/usr/bin/noughts-server", "health"]
ENTRYPOINT ["/usr/bin/noughts-server"]
