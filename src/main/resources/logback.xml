<!-- Not in application.properties, because the database is opened before Spring starts, and by commands without it. -->
<configuration>
  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <filter class="dev.pinion.app.EndedSessionLogFilter"/>
    <filter class="dev.pinion.app.RepeatedFailureLogFilter"/>
    <encoder>
      <pattern>%d{yyyy-MM-dd HH:mm:ss} %level %logger{0}: %msg%n</pattern>
      <charset>UTF-8</charset>
    </encoder>
  </appender>
  <logger name="dev.pinion" level="info"/>
  <!-- Flyway warns at every start that this H2 is newer than the last one it was tested with. -->
  <logger name="org.flywaydb" level="error"/>
  <!-- Atmosphere warns about pages that simply went away. -->
  <logger name="org.atmosphere" level="error"/>
  <!-- It throws when a page's socket is closed from both ends at once. Vaadin logs real failures of push itself. -->
  <logger name="org.atmosphere.cpr.AsynchronousProcessor" level="off"/>
  <!-- These warn of a start that has failed, which is then reported once more. -->
  <logger name="org.springframework.boot.web.server.servlet.context.AnnotationConfigServletWebServerApplicationContext" level="error"/>
  <logger name="org.springframework.context.annotation.AnnotationConfigApplicationContext" level="error"/>
  <root level="warn">
    <appender-ref ref="console"/>
  </root>
</configuration>
