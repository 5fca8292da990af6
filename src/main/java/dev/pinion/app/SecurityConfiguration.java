package dev.pinion.app;

import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.spring.security.VaadinSecurityConfigurer;
import dev.pinion.ui.AccountCookie;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpStatus;
import org.springframework.security.config.Customizer;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;
import org.springframework.security.web.authentication.HttpStatusEntryPoint;
import org.springframework.security.web.header.HeaderWriterFilter;

/**
 * Which addresses need an account. Every other address gives a static file or the same empty document, and the views
 * that fill it are guarded by {@code ui.Gate}.
 */
@Configuration(proxyBeanMethods = false)
class SecurityConfiguration {
    private static final String[] NEED_AN_ACCOUNT = {
        "/live/**", "/replays/**", "/lesson-files/**", "/draft-files/**", "/personal-data/**", "/gradebooks/**"
    };

    @Bean
    SecurityFilterChain filterChain(
            HttpSecurity http, AccountCookie cookie, @Value("${pinion.guests}") boolean guestsAllowed) {
        // What is left of the configurer exempts Vaadin's requests, which have their own CSRF token, from Spring's.
        return http.with(
                        VaadinSecurityConfigurer.vaadin(),
                        vaadin -> vaadin.enableNavigationAccessControl(false)
                                .enableAuthorizedRequestsConfiguration(false)
                                .enableExceptionHandlingConfiguration(false)
                                .enableRequestCacheConfiguration(false)
                                .enableLogoutConfiguration(false))
                // The command line sends a token in a header, which another site's form cannot.
                .csrf(csrf -> csrf.ignoringRequestMatchers("/" + CliController.FOLDER + "**"))
                .logout(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .addFilterBefore(new SecurityHeaders(), HeaderWriterFilter.class)
                .addFilterAfter(new SocketOrigins(), HeaderWriterFilter.class)
                .addFilterBefore(new AccountFilter(cookie, guestsAllowed), AnonymousAuthenticationFilter.class)
                .authorizeHttpRequests(requests -> requests.requestMatchers(NEED_AN_ACCOUNT)
                        .authenticated()
                        .anyRequest()
                        .permitAll())
                .exceptionHandling(
                        errors -> errors.authenticationEntryPoint(new HttpStatusEntryPoint(HttpStatus.UNAUTHORIZED)))
                .headers(headers -> headers.defaultsDisabled().cacheControl(Customizer.withDefaults()))
                .build();
    }

    @Bean
    VaadinServiceInitListener scriptNonces() {
        return init -> init.addIndexHtmlRequestListener(SecurityHeaders::vouchForScripts);
    }
}
