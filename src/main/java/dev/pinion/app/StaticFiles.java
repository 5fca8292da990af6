package dev.pinion.app;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.io.Resource;
import org.springframework.http.CacheControl;
import org.springframework.util.DigestUtils;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.resource.EncodedResourceResolver;

/** Serves what frontend/build.js makes, in the compressed form that it left beside each file. */
@Configuration(proxyBeanMethods = false)
class StaticFiles implements WebMvcConfigurer {
    private static final Pattern PATH = Pattern.compile("/(widgets|VAADIN/build|VAADIN/static)/.*\\.(js|css|woff2?)");

    private final Map<String, String> digests = new ConcurrentHashMap<>();

    /** Whether the request is for a script, style sheet or font from the jar, which is the same for everyone. */
    static boolean include(HttpServletRequest request) {
        return PATH.matcher(request.getServletPath()).matches();
    }

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        // Browsers ask again each time, so that an old widget never talks to an upgraded server.
        serve(registry, "/widgets/", CacheControl.noCache());
        serve(
                registry,
                "/widgets/hashed/",
                CacheControl.maxAge(Duration.ofDays(365)).immutable());
    }

    /** A file's date is the jar's, which need not be later after an upgrade. */
    private String digest(Resource file) {
        return digests.computeIfAbsent(file.getDescription(), name -> {
            try {
                // Weak, because Tomcat does not compress a response with a strong tag.
                return "W/\"" + DigestUtils.md5DigestAsHex(file.getContentAsByteArray()) + "\"";
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private void serve(ResourceHandlerRegistry registry, String folder, CacheControl caching) {
        registry.addResourceHandler(folder + "**")
                .addResourceLocations("classpath:/META-INF/resources" + folder)
                .setCacheControl(caching)
                .setUseLastModified(false)
                .setEtagGenerator(this::digest)
                .resourceChain(false)
                .addResolver(new EncodedResourceResolver());
    }
}
