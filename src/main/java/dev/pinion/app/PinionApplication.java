package dev.pinion.app;

import com.vaadin.flow.spring.annotation.EnableVaadin;
import java.time.Clock;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration;
import org.springframework.context.annotation.Bean;

/** Finds the services and views of every package. The exclusion keeps Spring from making a default user. */
@SpringBootApplication(
        scanBasePackages = "dev.pinion",
        exclude = UserDetailsServiceAutoConfiguration.class,
        proxyBeanMethods = false)
@EnableConfigurationProperties(SiteProperties.class)
@EnableVaadin("dev.pinion")
class PinionApplication {
    @Bean
    Clock clock() {
        return Clock.systemUTC();
    }
}
