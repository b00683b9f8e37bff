/** For the pages that typeset a formula, and the preview that says whether they can. Sizes are in em and points. */
export const TEX_OPTIONS = { throwOnError: true, maxSize: [10, 100] as [number, number] };
