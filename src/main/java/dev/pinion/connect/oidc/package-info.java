/** Signing in with Google, Microsoft or any other OpenID Connect provider. */
@NullMarked
package dev.pinion.connect.oidc;

import org.jspecify.annotations.NullMarked;
