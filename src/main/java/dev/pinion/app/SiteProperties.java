package dev.pinion.app;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;

/**
 * The {@code pinion.*} properties, which {@code serve} makes from its flags.
 *
 * @param lessons a folder to serve in place of the built-in lessons
 * @param guests whether a visitor may start without signing up
 * @param demo whether the data folder is for a made-up school
 */
@ConfigurationProperties("pinion")
record SiteProperties(Path data, @Nullable Path lessons, boolean guests, boolean demo) {}
