/** Acts that span several features. */
@NullMarked
package dev.pinion.workflow;

import org.jspecify.annotations.NullMarked;
