package dev.pinion.app;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.metrics.micrometer.MicrometerMetricsTrackerFactory;
import dev.pinion.storage.H2File;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.micrometer.core.instrument.binder.jvm.JvmGcMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.core.instrument.observation.DefaultMeterObservationHandler;
import io.micrometer.observation.ObservationRegistry;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.util.stream.Stream;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import org.springframework.web.filter.ServerHttpObservationFilter;

/** What {@code /metrics} reports. To add a meter, make a bean that is a {@link MeterBinder}. */
@Configuration(proxyBeanMethods = false)
class Meters {
    @Bean
    PrometheusMeterRegistry meterRegistry() {
        return new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    }

    /** Late, so that a binder may itself depend on the registry. */
    @Bean
    SmartInitializingSingleton meterBinding(MeterRegistry registry, ObjectProvider<MeterBinder> binders) {
        return () -> binders.forEach(binder -> binder.bindTo(registry));
    }

    @Bean
    MeterBinder processMeters() {
        return registry -> Stream.of(
                        new JvmMemoryMetrics(),
                        new JvmThreadMetrics(),
                        new ProcessorMetrics(),
                        new UptimeMetrics(),
                        new FileDescriptorMetrics())
                .forEach(binder -> binder.bindTo(registry));
    }

    /** Apart from the others because it has to be closed. */
    @Bean
    JvmGcMetrics collectorMeters() {
        return new JvmGcMetrics();
    }

    @Bean
    MeterBinder poolMeters(HikariDataSource pool) {
        return registry -> pool.setMetricsTrackerFactory(new MicrometerMetricsTrackerFactory(registry));
    }

    @Bean
    @ConditionalOnBean(H2File.class)
    MeterBinder fileMeter(H2File database) {
        return registry -> Gauge.builder(
                        "pinion.database.file", () -> database.file().toFile().length())
                .description("The size of the H2 file")
                .baseUnit("bytes")
                .register(registry);
    }

    /** First in the chain, so that it also counts what the security filters turn away. */
    @Bean
    FilterRegistrationBean<ServerHttpObservationFilter> requestMeters(MeterRegistry registry) {
        var observations = ObservationRegistry.create();
        observations
                .observationConfig()
                .observationHandler(new DefaultMeterObservationHandler(
                        registry, DefaultMeterObservationHandler.IgnoredMeters.LONG_TASK_TIMER));
        var filter = new FilterRegistrationBean<>(new ServerHttpObservationFilter(observations));
        filter.setOrder(Ordered.HIGHEST_PRECEDENCE + 1);
        return filter;
    }
}
