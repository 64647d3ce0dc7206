export default function ({ data }) {
  for (const [name, value] of Object.entries(data)) {
    document.cookie = `${name}=${value}; path=/; max-age=${400 * 86400}; samesite=lax`;
  }
}
