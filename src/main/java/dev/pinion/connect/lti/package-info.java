/** LTI 1.3 Advantage, as a tool: registering, launching, deep linking and calling the services. */
@NullMarked
package dev.pinion.connect.lti;

import org.jspecify.annotations.NullMarked;
