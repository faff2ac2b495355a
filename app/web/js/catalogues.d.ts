/** Each language's messages, by key. The bundler puts them in from `app/web/languages`. */
declare const CATALOGUES: Record<string, Record<string, string | Record<string, string>>>;
