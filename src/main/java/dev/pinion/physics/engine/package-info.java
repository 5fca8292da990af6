/** JBox2D 2.2.1.1 made safe to use: each class here works round a measured fault or limit of that release. */
@NullMarked
package dev.pinion.physics.engine;

import org.jspecify.annotations.NullMarked;
