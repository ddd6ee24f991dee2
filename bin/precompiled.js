// Runs a CommonJS bundle from V8's bytecode. Another version of Node ignores that, and compiles.
const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { Script } = require("node:vm");

/**
 * A package may be built on one kind of machine and run on another, where V8 could misread it.
 * @param {string} file
 */
function cachePathOf(file) {
  return `${file}.${process.platform}-${process.arch}.bytecode`;
}

/**
 * @param {string} file
 * @param {Buffer} [cachedData]
 */
function compile(file, cachedData) {
  const source = `(function (module, require, __filename) {${readFileSync(file, "utf8")}\n})`;
  return new Script(source, { filename: file, cachedData });
}

/** @param {string} file */
function saveCompiled(file) {
  const { setFlagsFromString } = require("node:v8");
  // V8 would leave each function to be compiled at its first call.
  setFlagsFromString("--no-lazy");
  const script = compile(file);
  setFlagsFromString("--lazy");
  writeFileSync(cachePathOf(file), script.createCachedData());
}

/** @param {string} file */
function loadCompiled(file) {
  const cache = cachePathOf(file);
  return compile(file, existsSync(cache) ? readFileSync(cache) : undefined);
}

/**
 * @param {string} file
 * @returns {unknown} What it exports.
 */
function requireCompiled(file) {
  const loaded = { exports: {} };
  loadCompiled(file).runInThisContext()(loaded, createRequire(file), file);
  return loaded.exports;
}

module.exports = { cachePathOf, loadCompiled, requireCompiled, saveCompiled };
