export default function ({ data }) {
  const secure = location.protocol === "https:" ? "; secure" : "";
  for (const [name, value] of Object.entries(data)) {
    const cookie = `${name}=${value}`;
    document.cookie = `${cookie}; path=/; max-age=${400 * 86400}; samesite=lax${secure}`;
    // A frame on another site may keep no cookies. carried_cookies.js looks here too.
    if (navigator.cookieEnabled && !document.cookie.split("; ").includes(cookie)) {
      localStorage.setItem(name, value);
    }
  }
}
