# Runs `pushproof serve` from the committed dist/. This image has not been built yet.
FROM node:24-slim
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates git tini \
  && rm -rf /var/lib/apt/lists/*
COPY dist/cli /app/cli
COPY dist/grammars /app/grammars
COPY LICENSE dist/LICENSES.txt /app/
USER node
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:3000/healthz').then((r) => process.exit(r.ok ? 0 : 1))"]
# tini reaps the helpers that a stopped git leaves behind.
ENTRYPOINT ["tini", "--", "node", "/app/cli/pushproof.cjs", "serve", "--host", "0.0.0.0", "--port", "3000"]
