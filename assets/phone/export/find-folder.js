// Some hosts redirect /net/ to /net, from where the page would seek its files in the folder above.
// This puts the slash back without a request. It is inline, since it could not be fetched either.

if (!/\/$|\/index$|\.html$/.test(location.pathname)) {
  history.replaceState(null, "", `${location.pathname}/${location.search}${location.hash}`);
}
