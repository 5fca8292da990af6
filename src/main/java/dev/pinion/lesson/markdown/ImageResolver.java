package dev.pinion.lesson.markdown;

import dev.pinion.lesson.Images;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the images that one lesson names, and remembers which of its own files they are. */
public final class ImageResolver {
    private static final long MAX_BYTES = 5L << 20;
    private static final int MAX_PATH_LENGTH = 500;
    private static final Pattern NEEDS_NO_FILE =
            Pattern.compile("(?i)(https?:)?//|data:image/(png|jpeg|gif|webp);base64,");

    /** Other files are never served: an "image" called lesson.md would give away the answers. */
    private static final Pattern IMAGE_FILE = Pattern.compile("(?i)\\.(png|jpe?g|gif|webp|avif|svg)$");

    private final Images images;
    private final Diagnostics diagnostics;
    private final Set<String> used = new TreeSet<>();

    public ImageResolver(Images images, Diagnostics diagnostics) {
        this.images = images;
        this.diagnostics = diagnostics;
    }

    String baseUrl() {
        return images.baseUrl();
    }

    public Set<String> used() {
        return used;
    }

    /** Reports why this image cannot be shown, if it cannot. */
    void check(String source, Position position) {
        if (NEEDS_NO_FILE.matcher(source).lookingAt()) {
            return;
        }
        if (source.length() > MAX_PATH_LENGTH) {
            diagnostics.warning(position, "this image is not shown: its address is too long to name a file");
            return;
        }
        Optional<String> path = path(source);
        OptionalLong size = path.map(images::size).orElse(OptionalLong.empty());
        if (path.isEmpty()) {
            diagnostics.warning(
                    position,
                    "the image '%s' is missing: it must be a PNG, JPEG, GIF, WebP, AVIF or SVG file in the lesson's folder"
                            .formatted(source));
        } else if (size.isEmpty()) {
            diagnostics.warning(position, "the image '%s' is missing".formatted(source));
        } else if (size.getAsLong() > MAX_BYTES) {
            diagnostics.error(position, "the image '%s' is larger than the limit of 5 MB".formatted(source));
        }
    }

    /** The address that a page fetches this image from, or nothing if it is missing. */
    Optional<String> address(String source) {
        if (NEEDS_NO_FILE.matcher(source).lookingAt()) {
            return Optional.of(source);
        }
        Optional<String> found = path(source).filter(path -> images.size(path).isPresent());
        found.ifPresent(used::add);
        return found.map(path -> images.baseUrl()
                + URLEncoder.encode(path, StandardCharsets.UTF_8)
                        .replace("+", "%20")
                        .replace("%2F", "/"));
    }

    private static Optional<String> path(String source) {
        String path = decoded(source.split("[?#]", 2)[0]).replace('\\', '/');
        List<String> names =
                Stream.of(path.split("/", -1)).filter(name -> !name.equals(".")).toList();
        boolean inside = !names.contains("..") && !names.contains("") && !path.contains(":");
        return inside && IMAGE_FILE.matcher(path).find() ? Optional.of(String.join("/", names)) : Optional.empty();
    }

    private static String decoded(String address) {
        try {
            return URLDecoder.decode(address.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException barePercentSign) {
            return address;
        }
    }
}
