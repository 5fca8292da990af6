package dev.pinion.scene.kit;

import dev.pinion.scene.part.Limits;
import dev.pinion.source.YamlNode;
import java.util.Map;

/**
 * What a kit holds of one type of part.
 *
 * @param count for portals, the number of pairs
 * @param size the range of a line's length, or of a radius
 * @param width a plank's thickness, or a portal's mouth
 * @param toWorld whether a weld that finds only one body fixes it in place
 * @param fields what the author wrote for {@link KitPartType#fields}
 */
public record Allowance(int count, Limits size, double width, boolean toWorld, Map<String, YamlNode.Entry> fields) {}
