package dev.pinion.app;

import com.vaadin.flow.spring.annotation.EnableVaadin;
import java.time.Clock;
import org.springframework.boot.SpringBootConfiguration;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;

/**
 * Finds the services and views. Scanning reads each class file, so it leaves out nested classes and the packages that
 * have no component. The auto-configurations are listed in {@code META-INF/spring}.
 */
@SpringBootConfiguration(proxyBeanMethods = false)
@ImportAutoConfiguration
@ComponentScan(
        basePackages = {
            "dev.pinion.account",
            "dev.pinion.app",
            "dev.pinion.catalog",
            "dev.pinion.classroom",
            "dev.pinion.connect",
            "dev.pinion.demo",
            "dev.pinion.live",
            "dev.pinion.progress",
            "dev.pinion.report",
            "dev.pinion.ui",
            "dev.pinion.workflow"
        },
        resourcePattern = "**/{topLevel:[^$]+}.class")
@EnableConfigurationProperties(SiteProperties.class)
@EnableVaadin({"dev.pinion.ui", "dev.pinion.app"})
class PinionApplication {
    @Bean
    Clock clock() {
        return Clock.systemUTC();
    }
}
