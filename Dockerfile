FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run prepare && npm prune --omit=dev --omit=peer --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/package.json /source/LICENSE ./
COPY --from=build /source/bin bin
COPY --from=build /source/dist dist
COPY --from=build /source/examples examples
COPY --from=build /source/prisma/migrations prisma/migrations
RUN ln -s /app/bin/quotegate.js /usr/local/bin/quotegate && install -d -o node -g node -m 700 /data

ENV NODE_ENV=production QUOTEGATE_DATA=/data QUOTEGATE_HOST=0.0.0.0 QUOTEGATE_PORT=3000
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=10s --start-period=30s CMD ["node", "-e", \
  "fetch(`http://127.0.0.1:${process.env.QUOTEGATE_PORT}/api/health`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["quotegate"]
CMD ["serve"]
