"""How far apart two colours look."""


def linear(colour):
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()[:3]]


def contrast(one, other):
    dark, light = sorted(0.2126 * r + 0.7152 * g + 0.0722 * b for r, g, b in map(linear, (one, other)))
    return (light + 0.05) / (dark + 0.05)


# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISION = {
    "typical": [(1, 0, 0), (0, 1, 0), (0, 0, 1)],
    "protan": [(0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)],
    "deutan": [(0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)],
    "tritan": [(1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)],
}
TO_XYZ_OVER_WHITE = [(0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)]


def lab(rgb, vision):
    for matrix in (VISION[vision], TO_XYZ_OVER_WHITE):
        rgb = [max(0, sum(m * c for m, c in zip(row, rgb, strict=True))) for row in matrix]
    x, y, z = (c ** (1 / 3) if c > 0.008856 else 7.787 * c + 16 / 116 for c in rgb)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)
