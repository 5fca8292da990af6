package dev.pinion.physics;

import java.util.Map;

/**
 * What a page needs to draw one part.
 *
 * @param shape what stays the same for the whole run: strings, numbers, booleans and lists of them
 * @param channels how many numbers the part adds to each sample
 */
public record PartDrawing(String id, String type, Map<String, Object> shape, int channels) {}
