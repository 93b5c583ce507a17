/**
 * Builds the page in every language, with one copy of its code. Beside each chunk that uses messages
 * go their words, in a file for each language. `index.html` is English, and `index.de.html` German.
 */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { format } from "../src/messages/format.ts";
import { PSEUDO, pseudoCatalogue } from "./pseudo-language.js";

const MESSAGES_MODULE = /\/generated\/messages\/(\w+)\.ts$/;

export class Catalogues {
  constructor({ withPseudo }) {
    this.byLanguage = JSON.parse(readFileSync("src/generated/messages/catalogues.json", "utf8"));
    if (withPseudo) this.byLanguage[PSEUDO] = pseudoCatalogue(this.byLanguage.en);
    this.languages = Object.keys(this.byLanguage);
  }

  /** The loader's `LANGUAGES`. */
  get table() {
    const rows = this.languages.map((language) => {
      const name = new Intl.DisplayNames(language, { type: "language" }).of(language);
      const notLoaded = this.siteText(language, "notLoaded");
      return [language, { name: name[0].toUpperCase() + name.slice(1), notLoaded }];
    });
    return Object.fromEntries(rows);
  }

  siteText(language, key) {
    return format(this.byLanguage[language].site[key], {}, language);
  }

  /**
   * A chunk's files of words, English first. Their names share one hash, so that the loader need be
   * told only the English one.
   */
  filesFor({ name, moduleIds }) {
    const used = moduleIds
      .map((id) => MESSAGES_MODULE.exec(id)?.[1])
      .filter((file) => file in this.byLanguage.en);
    if (!used.length) return [];
    const sources = this.languages.map((language) => {
      const words = Object.fromEntries(used.map((file) => [file, this.byLanguage[language][file]]));
      return `defineWords("${language}",${JSON.stringify(words)})`;
    });
    const hash = createHash("sha256").update(sources.join()).digest("base64url").slice(0, 8);
    return this.languages.map((language, at) => ({
      fileName: `assets/${name}.${language}-${hash}.js`,
      source: sources[at],
    }));
  }
}

export function languagePlugin(catalogues) {
  const escaped = (text) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return {
    name: "languages",
    apply: "build",
    generateBundle: {
      // By then Vite has made the HTML.
      order: "post",
      handler(_, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
        for (const file of chunks.flatMap((chunk) => catalogues.filesFor(chunk))) {
          this.emitFile({ type: "asset", ...file });
        }
        const page = bundle["index.html"];
        const template = page.source;
        for (const language of catalogues.languages) {
          const source = template
            .replace('lang="en"', `lang="${language}"`)
            .replace(/%site\.(\w+)%/g, (_, key) => escaped(catalogues.siteText(language, key)));
          if (language === "en") page.source = source;
          else this.emitFile({ type: "asset", fileName: `index.${language}.html`, source });
        }
      },
    },
  };
}
