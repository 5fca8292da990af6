/** Where browsers arrive from an LMS or a provider. These pages are plain HTML, so that they work in a frame without cookies. */
@NullMarked
package dev.pinion.ui.gateway;

import org.jspecify.annotations.NullMarked;
