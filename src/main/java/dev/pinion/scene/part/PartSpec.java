package dev.pinion.scene.part;

/**
 * The fields that are particular to one type of part. It is sealed so that a type which nothing runs does not compile.
 * docs/architecture.md lists the files of a new type.
 */
public sealed interface PartSpec
        permits Circle,
                Box,
                Polygon,
                Player,
                Gear,
                Rack,
                Spline,
                Rail,
                Curve,
                Zone,
                Arrow,
                Pin,
                Rod,
                Rope,
                Pulley,
                Slider,
                Spring,
                Weld,
                Mesh,
                Contact,
                Portal {}
