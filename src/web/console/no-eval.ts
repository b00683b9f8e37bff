import { z } from "zod";

// Or zod tries `new Function` as its first schema is made, which the content security policy forbids.
z.config({ jitless: true });
