/** The build's setting for a table server elsewhere, as a folder's address. Empty for none. */
export function tableServer(setting = ""): string {
  const text = setting.trim();
  if (!text) return "";
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new Error(`NARABE_TABLE_SERVER is "${text}", not an address like https://example.org/`);
  }
  return url.origin + url.pathname.replace(/\/?$/, "/");
}
