package dev.pinion.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.spring.security.VaadinSecurityConfigurer;
import dev.pinion.connect.oidc.ProviderSignIn;
import dev.pinion.ui.AccountCookie;
import dev.pinion.ui.ClosedPage;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.stream.Stream;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.security.authorization.AuthorizationDecision;
import org.springframework.security.config.Customizer;
import org.springframework.security.config.ObjectPostProcessor;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.annotation.web.configurers.HeadersConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.core.context.SecurityContextHolderStrategy;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;
import org.springframework.security.web.csrf.CsrfException;
import org.springframework.security.web.header.HeaderWriterFilter;
import org.springframework.security.web.header.writers.CacheControlHeadersWriter;
import org.springframework.security.web.header.writers.DelegatingRequestMatcherHeaderWriter;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter.ReferrerPolicy;
import org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher;
import org.springframework.security.web.util.matcher.NegatedRequestMatcher;
import org.springframework.security.web.util.matcher.OrRequestMatcher;
import org.springframework.security.web.util.matcher.RequestMatcher;

/** Which HTTP paths are served, and to whom. A path that is not listed here is not found, whatever handles it. */
@Configuration(proxyBeanMethods = false)
class SecurityConfiguration {
    private static final RequestMatcher NEED_AN_ACCOUNT = paths(
            "/live/**",
            "/replays/*",
            "/lesson-files/**",
            "/draft-files/**",
            "/personal-data/*",
            "/gradebooks/*",
            InUseController.PATH);

    /** Each gives the same empty document. The views that fill it are guarded by {@code ui.ViewAccessGuard}. */
    private static final RequestMatcher PAGES = paths(
            "/",
            "/lessons/**",
            "/finish/**",
            "/work/**",
            "/sign-in",
            "/sign-up",
            "/password",
            "/guest-work",
            "/account",
            "/connections",
            "/join/**",
            "/setup/**",
            "/classes/**",
            "/people",
            "/school",
            "/studio/**");

    /** The command line's own paths check a token. */
    private static final RequestMatcher PUBLIC = paths(
            "/widgets/**",
            "/VAADIN/**",
            "/health",
            ClosedPage.PATH,
            ProviderSignIn.CALLBACK,
            "/" + CliController.RESET_PASSWORD,
            "/" + CliController.BACKUP);

    /** They say for themselves how long they may be kept. */
    private static final RequestMatcher CACHED =
            paths("/widgets/**", "/VAADIN/**", "/lesson-files/**", "/draft-files/**");

    /** Behind a proxy an address would prove nothing, so metrics need the token whoever asks. */
    @Bean
    @Order(1)
    SecurityFilterChain metrics(HttpSecurity http, SiteProperties site) throws IOException {
        byte[] expected = ("Bearer " + new DataFolder(site.data()).metricsToken()).getBytes(UTF_8);
        return http.securityMatcher("/metrics")
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .headers(SecurityConfiguration::headers)
                .authorizeHttpRequests(requests -> requests.anyRequest().access((caller, context) -> {
                    String offered = String.valueOf(context.getRequest().getHeader(HttpHeaders.AUTHORIZATION));
                    return new AuthorizationDecision(MessageDigest.isEqual(expected, offered.getBytes(UTF_8)));
                }))
                .exceptionHandling(errors -> errors.authenticationEntryPoint((request, response, cause) -> {
                    response.setStatus(HttpStatus.UNAUTHORIZED.value());
                    response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
                    response.setContentType(MediaType.TEXT_PLAIN_VALUE);
                    response.getWriter()
                            .println("This needs the bearer token from the file metrics-token in the data folder.");
                }))
                .build();
    }

    /**
     * An LMS shows these pages in a frame, and posts to them from its own site. That is safe because none of them acts on
     * the account's cookie: each needs a token, and a launch also the cookie that its login left.
     */
    @Bean
    @Order(2)
    SecurityFilterChain lti(HttpSecurity http) {
        return http.securityMatcher("/lti/**")
                .csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .headers(headers -> commonHeaders(headers)
                        .contentSecurityPolicy(
                                policy -> policy.policyDirectives(ContentSecurityPolicy.FOR_FRAMED_PAGES)))
                .authorizeHttpRequests(requests -> requests.anyRequest().permitAll())
                .build();
    }

    /** The one document that this site's pages may frame. It is a static file, and the same for everyone. */
    @Bean
    @Order(3)
    SecurityFilterChain sandbox(HttpSecurity http) {
        return http.securityMatcher("/widgets/sandbox.html")
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .csrf(AbstractHttpConfigurer::disable)
                .headers(headers -> commonHeaders(headers)
                        .contentSecurityPolicy(policy -> policy.policyDirectives(ContentSecurityPolicy.FOR_SANDBOX)))
                .authorizeHttpRequests(requests -> requests.anyRequest().permitAll())
                .build();
    }

    @Bean
    SecurityFilterChain site(
            HttpSecurity http, AccountCookie cookie, SecurityContextHolderStrategy security, SiteProperties site) {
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
                .headers(SecurityConfiguration::headers)
                .addFilterAfter(new SocketOrigins(), HeaderWriterFilter.class)
                .addFilterBefore(
                        new AccountFilter(cookie, security, site.guests()), AnonymousAuthenticationFilter.class)
                .authorizeHttpRequests(requests -> requests.dispatcherTypeMatchers(DispatcherType.ERROR)
                        .permitAll()
                        .requestMatchers(NEED_AN_ACCOUNT)
                        .authenticated()
                        .requestMatchers(PAGES, PUBLIC)
                        .permitAll()
                        .anyRequest()
                        .denyAll())
                .exceptionHandling(errors -> errors.authenticationEntryPoint(SecurityConfiguration::refuse)
                        .accessDeniedHandler(SecurityConfiguration::refuse))
                .build();
    }

    @Bean
    VaadinServiceInitListener scriptNonces() {
        return init -> init.addIndexHtmlRequestListener(ContentSecurityPolicy::addNonces);
    }

    private static void headers(HeadersConfigurer<HttpSecurity> headers) {
        commonHeaders(headers).frameOptions(frames -> frames.deny()).addHeaderWriter(new ContentSecurityPolicy());
    }

    private static HeadersConfigurer<HttpSecurity> commonHeaders(HeadersConfigurer<HttpSecurity> headers) {
        headers.defaultsDisabled()
                .contentTypeOptions(Customizer.withDefaults())
                .referrerPolicy(referrer -> referrer.policy(ReferrerPolicy.SAME_ORIGIN))
                // A school's other hosts are not Pinion's to decide for.
                .httpStrictTransportSecurity(hsts -> hsts.includeSubDomains(false))
                .addHeaderWriter(new DelegatingRequestMatcherHeaderWriter(
                        new NegatedRequestMatcher(CACHED), new CacheControlHeadersWriter()))
                // By default they are written at the last moment, which comes too late for what Vaadin answers.
                .addObjectPostProcessor(new ObjectPostProcessor<HeaderWriterFilter>() {
                    @Override
                    public <F extends HeaderWriterFilter> F postProcess(F filter) {
                        filter.setShouldWriteHeadersEagerly(true);
                        return filter;
                    }
                });
        return headers;
    }

    /** A browser that asks for an unknown path gets the site's own "Page not found", straight from Vaadin's servlet. */
    private static void refuse(HttpServletRequest request, HttpServletResponse response, RuntimeException cause)
            throws IOException, ServletException {
        if (cause instanceof CsrfException) {
            response.setStatus(HttpStatus.FORBIDDEN.value());
        } else if (NEED_AN_ACCOUNT.matches(request)) {
            response.setStatus(HttpStatus.UNAUTHORIZED.value());
        } else {
            response.setStatus(HttpStatus.NOT_FOUND.value());
            if (request.getMethod().equals("GET")
                    && String.valueOf(request.getHeader(HttpHeaders.ACCEPT)).contains(MediaType.TEXT_HTML_VALUE)) {
                request.getServletContext().getNamedDispatcher("springServlet").forward(request, response);
            }
        }
    }

    /** With or without a slash at the end. */
    private static RequestMatcher paths(String... patterns) {
        return new OrRequestMatcher(Stream.of(patterns)
                .flatMap(pattern -> pattern.matches(".*\\w") ? Stream.of(pattern, pattern + "/") : Stream.of(pattern))
                .<RequestMatcher>map(PathPatternRequestMatcher::pathPattern)
                .toList());
    }
}
