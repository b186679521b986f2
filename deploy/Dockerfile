# Installs parlour.tgz, the package that `npm pack` makes, from this folder. See docs/deploying.md.

# The full image has a compiler, for when better-sqlite3 cannot fetch its binary.
FROM node:22-bookworm AS install
WORKDIR /opt/parlour
COPY parlour.tgz .
RUN echo '{"private":true,"type":"module","allowScripts":{"better-sqlite3":true}}' > package.json \
  && npm install --no-audit --no-fund ./parlour.tgz

FROM node:22-bookworm-slim
COPY --from=install /opt/parlour/node_modules /opt/parlour/node_modules
ENV PATH=/opt/parlour/node_modules/.bin:$PATH HOST=0.0.0.0
RUN install -d -o node -g node -m 0700 /var/lib/parlour
USER node
# The database is data/parlour.db in the working folder.
WORKDIR /var/lib/parlour
VOLUME /var/lib/parlour
EXPOSE 3000
CMD ["parlour", "serve"]
