// Put first in every page, as WebKit's driver tells of no error. The list outlives a navigation.
{
  const note = (fault) => {
    sessionStorage.faults = `${sessionStorage.faults ?? ""}${location.pathname}: ${fault}\n`;
  };
  window.takeFaults = () => {
    const { faults } = sessionStorage;
    sessionStorage.removeItem("faults");
    return faults;
  };
  const onError = ({ message, filename, lineno, target }) =>
    note(message ? `${message} (${filename}:${lineno})` : `no ${target.src ?? target.href}`);
  addEventListener("error", onError, { capture: true });
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason} ${reason?.stack}`));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => note(`blocked ${blockedURI}`));
}
