/** The load test: a site on scratch data in this process, and its students' sockets in another. */
@NullMarked
package dev.pinion.bench;

import org.jspecify.annotations.NullMarked;
