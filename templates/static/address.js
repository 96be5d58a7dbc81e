// Put back the slash that a host dropped from a folder's address, or drop one that it added to a
// page's. It runs before the page's relative links are read. See parts/address.html.

const { href, pathname } = location;
if (document.currentScript?.dataset.kind === "page") {
  if (pathname.endsWith("/")) history.replaceState(null, "", href.replace(/\/(?=[?#]|$)/, ""));
} else if (!/(\/|\/index|\.html)$/.test(pathname)) {
  history.replaceState(null, "", href.replace(/[?#]|$/, "/$&"));
}
// The page's own copy of this comes next. Inside this element it is mere text.
document.write('<script type="text/plain">');
