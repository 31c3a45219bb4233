/** A fetch that obeys `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`, which Node's own does not. */
export declare function proxiedFetch(): typeof fetch;
