// A real OpenID Connect provider on loopback, for the Java tests. It prints its issuer, and stops when its input closes.
import { createServer } from "node:http";
import Provider from "oidc-provider";

const TENANT = "0a1b2c3d-0000-0000-0000-0a1b2c3d4e5f";
const school = (name, user) => ({ name, email: `${user}@school.example`, email_verified: true, hd: "school.example" });

/** Made-up people, by what they type as their login. */
const PEOPLE = {
  ada: { ...school("Ada Ångström", "ada"), tid: TENANT, oid: "oid-of-ada" },
  ben: school("Ben Hill", "ben"),
  admin: school("Alex Admin", "admin"),
  // A private account that was made with a school address.
  lookalike: { name: "Ada Ångström", email: "ada@school.example", email_verified: false },
  visitor: { name: "Vic Visitor", tid: TENANT, oid: "oid-of-vic", idp: "https://sts.windows.net/another-tenant/" },
};

const server = createServer().listen(0, "127.0.0.1");
await new Promise((resolve) => server.once("listening", resolve));
const issuer = `http://localhost:${server.address().port}`;

const provider = new Provider(issuer, {
  clients: ["hd", "tid", "email"].map((id) => ({
    client_id: id,
    client_secret: "a secret of the school",
    // So that it may come back to any port of loopback.
    application_type: "native",
    redirect_uris: ["http://127.0.0.1/oidc/callback"],
  })),
  claims: { openid: ["sub", "hd", "tid", "oid", "idp"], profile: ["name"], email: ["email", "email_verified"] },
  findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub, ...PEOPLE[sub] }) }),
  pkce: { required: () => true },
  cookies: { keys: ["for tests only"] },
});

// Its sign-in pages would fetch a font from another host.
provider.use(async (context, next) => {
  await next();
  if (typeof context.body === "string") context.body = context.body.replace(/@import url\(.*?\);/g, "");
});

server.on("request", provider.callback());
console.log(`issuer ${issuer}`);
process.stdin.on("end", () => process.exit()).resume();
