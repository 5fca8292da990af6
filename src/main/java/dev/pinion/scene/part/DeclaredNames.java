package dev.pinion.scene.part;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a part's fields may refer to by name.
 *
 * @param parts each part's type, as written
 * @param choices each choice control's options
 */
public record DeclaredNames(Map<String, String> parts, Map<String, List<String>> choices, Set<String> handles) {}
