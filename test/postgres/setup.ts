import { startCluster } from '../support/postgres-cluster.js';

/** The tests share one server, and each has a schema or a database of its own in it. */
export default async function setup({ provide }) {
  const cluster = await startCluster();
  provide('postgresUrl', cluster.url);
  return cluster.remove;
}
