// A sky over a floor of one-metre squares. It is all infinitely far away, so it hides nothing.
#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "deckle/materials/Daylight.glsllib"

uniform bool m_Dark;
uniform vec3 g_CameraPosition;

in vec3 direction;

void main() {
    vec3 towards = normalize(direction);
    vec3 horizon = m_Dark ? vec3(0.014, 0.018, 0.028) : m_SkyHorizon;
    vec3 overhead = m_Dark ? horizon * 0.3 : m_SkyTop;
    vec3 underfoot = horizon * (m_Dark ? 0.4 : 0.22);
    vec3 light = mix(towards.y > 0.0 ? overhead : underfoot, horizon, pow(1.0 - min(abs(towards.y), 0.999), 8.0));

    float reach = -g_CameraPosition.y / towards.y;
    vec2 spot = g_CameraPosition.xz + towards.xz * clamp(reach, 0.0, 1e4);
    vec2 pixel = max(fwidth(spot), 1e-6);
    vec2 fromLine = abs(fract(spot + 0.5) - 0.5) / pixel;
    float line = (1.0 - min(min(fromLine.x, fromLine.y), 1.0)) * (1.0 - smoothstep(0.02, 0.3, max(pixel.x, pixel.y)));
    gl_FragColor = vec4(mix(toDisplay(light), vec3(1.0), reach > 0.0 ? 0.16 * line : 0.0), 1.0);
}
