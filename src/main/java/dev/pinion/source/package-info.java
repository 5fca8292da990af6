/** Text as authors save it: decoding, positions, diagnostics, and YAML that remembers where it came from. */
@NullMarked
package dev.pinion.source;

import org.jspecify.annotations.NullMarked;
