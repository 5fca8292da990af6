package dev.pinion.app;

import com.vaadin.flow.spring.annotation.EnableVaadin;
import java.time.Clock;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.http.CacheControl;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Finds the services and views of every package. The exclusion keeps Spring from making a default user. */
@SpringBootApplication(
        scanBasePackages = "dev.pinion",
        exclude = UserDetailsServiceAutoConfiguration.class,
        proxyBeanMethods = false)
@EnableVaadin("dev.pinion")
class Wiring implements WebMvcConfigurer {
    @Bean
    Clock clock() {
        return Clock.systemUTC();
    }

    /** Browsers ask again each time, so that an old widget never talks to an upgraded server. */
    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        registry.addResourceHandler("/widgets/**")
                .addResourceLocations("classpath:/META-INF/resources/widgets/")
                .setCacheControl(CacheControl.noCache());
    }
}
