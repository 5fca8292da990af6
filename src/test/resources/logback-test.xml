<configuration>
  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <encoder>
      <pattern>%level %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>
  <logger name="org.flywaydb" level="error"/>
  <root level="warn">
    <appender-ref ref="console"/>
  </root>
</configuration>
