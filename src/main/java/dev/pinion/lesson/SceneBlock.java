package dev.pinion.lesson;

import dev.pinion.scene.Scene;

/** The place in a step's text where its scene was written. */
public record SceneBlock(Scene scene) implements Block {}
