#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "deckle/materials/Daylight.glsllib"
#import "deckle/materials/Noise.glsllib"
#import "deckle/materials/Fog.glsllib"

uniform vec3 g_CameraPosition;
// The way to the sun or the moon, and the sine of its radius.
uniform vec4 m_Disc;
// In A, how much of a moon is lit.
uniform vec4 m_DiscColour;
// Their amount, brightness and twinkle, and the time.
uniform vec4 m_Stars;
// Their cover, how many there are to a kilometre, and how far they have drifted and churned.
uniform vec4 m_Clouds;
uniform vec3 m_CloudColour;
// The slope down to the horizon of a bent world.
uniform float m_Dip;

in vec3 direction;

// Metres of fog that lie between the eye and the sky straight up, where it does not lie low.
const float FOG_OVERHEAD = 4.0;

vec4 chance(vec3 cell) {
    uvec4 bits = uvec4(uvec3(ivec3(cell) + 4096), 7u) * 1664525u + 1013904223u;
    for (int i = 0; i < 2; i++) {
        bits.x += bits.y * bits.w;
        bits.y += bits.z * bits.x;
        bits.z += bits.x * bits.y;
        bits.w += bits.y * bits.z;
        bits ^= bits >> 16u;
    }
    return vec4(bits & 65535u) / 65535.0;
}

#ifdef STARS
// At most one star in each cell of a cube round the eye. One that is finer than a pixel is spread and dimmed, so that it does not sparkle.
vec3 starLayer(vec3 towards, float pixel, float cells, float radius, float amount) {
    vec3 size = abs(towards);
    vec3 face = size.x > max(size.y, size.z) ? towards.yzx : size.y > size.z ? towards.zxy : towards;
    vec2 at = face.xy / abs(face.z) * cells;
    vec3 cell = vec3(floor(at), dot(sign(towards) * step(abs(face.z), size), vec3(1.0, 2.0, 3.0)) + cells);
    vec4 luck = chance(cell);
    vec3 star = normalize(vec3((cell.xy + 0.17 + 0.66 * luck.xy) / cells, sign(face.z)));
    float spread = max(radius * (1.0 - 0.5 * luck.z), 0.6 * pixel);
    float off = distance(star, face) / spread;
    float shown = smoothstep(0.0, 0.15, amount - luck.z);
    float flicker = 1.0 + m_Stars.z * 0.8 * sin(m_Stars.w * floor(8.0 + 16.0 * luck.x) * 0.2 + 40.0 * luck.y);
    vec3 colour = mix(vec3(0.62, 0.76, 1.0), vec3(1.0, 0.86, 0.68), luck.w * luck.w);
    return colour * exp(-off * off) * shown * flicker * mix(1.0, 0.08, sqrt(min(1.6 * luck.z, 1.0))) * min(radius / spread, 1.0);
}

vec3 starlight(vec3 towards, float up, float pixel) {
    float across = dot(towards, vec3(0.55, 0.78, 0.3));
    float milky = exp(-across * across * 22.0) * (0.6 * noiseAt(towards * 7.0) + 0.4 * noiseAt(towards * 19.0));
    vec3 light = 2.0 * starLayer(towards, pixel, 13.0, 0.0015, 0.6 * m_Stars.x)
        + 0.6 * starLayer(towards, pixel, 42.0, 0.0008, m_Stars.x * (0.35 + milky))
        + vec3(0.03, 0.034, 0.06) * milky * milky * m_Stars.x * m_Stars.x;
    return light * m_Stars.y * smoothstep(-0.02, 0.14, up);
}
#endif

// What the disc adds to the sky, and in A how much it hides the stars.
vec4 disc(vec3 towards, float pixel) {
    float off = distance(towards, m_Disc.xyz) / m_Disc.w;
    float inside = 1.0 - smoothstep(-1.0, 1.0, (off - 1.0) * m_Disc.w / pixel);
#ifdef MOON
    vec3 right = normalize(cross(m_Disc.xyz, vec3(1e-4, 1.0, 0.0)));
    vec2 at = vec2(dot(towards, right), dot(towards, cross(right, m_Disc.xyz))) / m_Disc.w;
    vec3 ball = vec3(at, sqrt(max(1.0 - dot(at, at), 0.0)));
    float front = 2.0 * m_DiscColour.a - 1.0;
    float lit = smoothstep(-0.1, 0.06, dot(ball, vec3(vec2(0.93, -0.37) * sqrt(1.0 - front * front), front)));
    float seas = smoothstep(0.36, 0.7, 0.7 * noiseAt(ball * 2.3 + 5.0) + 0.3 * noiseAt(ball * 6.0));
    float face = (1.0 - 0.34 * seas) * (0.86 + 0.14 * noiseAt(ball * 13.0)) * (0.8 + 0.2 * ball.z);
    float beyond = max(off - 1.0, 0.0);
    float halo = (0.07 * exp(-1.8 * beyond) + 0.03 * exp(-0.35 * beyond)) * m_DiscColour.a;
    return vec4(m_DiscColour.rgb * halo + mix(m_DiscColour.rgb, vec3(1.0), 0.45) * inside * face * (lit + 0.008), inside);
#else
    float glare = 0.25 * pow(max(dot(towards, m_Disc.xyz), 0.0), 24.0) + 0.5 * exp(-1.6 * max(off - 1.0, 0.0));
    return vec4(m_DiscColour.rgb * (glare + 2.0 * inside), inside);
#endif
}

#ifdef CLOUDS
float billows(vec3 at) {
    return 0.56 * noiseAt(at) + 0.27 * noiseAt(at * 2.0 + 9.0);
}

// They lie on a shallow dome. The side of each that is towards the sun is the bright one.
vec3 clouded(vec3 light, vec3 towards) {
    vec2 overhead = 1.5 * towards.xz / (max(towards.y, 0.0) + 0.3);
    vec3 at = vec3(overhead * m_Clouds.y - vec2(m_Clouds.z, 0.0), m_Clouds.w);
    float broad = billows(at);
    float thick = broad + 0.1 * noiseAt(at * 5.0) + 0.05 * noiseAt(at * 11.0) + 0.025 * noiseAt(at * 23.0);
    thick -= mix(0.76, 0.16, m_Clouds.x) - 0.25 * smoothstep(0.85, 1.0, m_Clouds.x);
    vec2 sunwards = 1.5 * m_TowardsSun.xz / (m_TowardsSun.y + 0.3) - overhead;
    float slope = broad - billows(at + vec3(sunwards / (length(sunwards) + 0.3) * 0.2, 0.0));
    float sunlit = clamp(0.8 + 2.2 * slope - 2.2 * thick, 0.15, 1.0);
    vec3 cloud = m_CloudColour * (mix(m_SkyTop, m_SkyHorizon, 0.6) * 0.72 + m_SunColour * mix(m_SkyHorizon, vec3(1.0), m_SkyHorizon.g) * 0.75 * sunlit);
    return mix(light, cloud, smoothstep(0.0, 0.075, thick) * smoothstep(0.0, 0.16, towards.y) * min(8.0 * m_Clouds.x, 1.0));
}
#endif

void main() {
    // The air comes down with the horizon, while the sun and the stars stay where they are.
    vec3 gaze = normalize(direction);
    vec3 towards = normalize(gaze + vec3(0.0, m_Dip * length(gaze.xz), 0.0));
    float pixel = 0.7 * length(fwidth(gaze));
    vec3 light = skyGradient(towards.y);
    vec4 shining = m_Disc.w > 0.0 ? disc(gaze, pixel) : vec4(0.0);
    light += shining.rgb;
#ifdef STARS
    light += starlight(gaze, towards.y, pixel) * (1.0 - shining.a);
#endif
#ifdef CLOUDS
    light = clouded(light, towards);
#endif
    float away = FOG_START + (FOG_THINNING > 0.0 ? 1e5 : FOG_OVERHEAD / max(towards.y, 1e-4));
    light = mix(light, FOG_COLOUR, stillFog(g_CameraPosition, towards, away));
#ifdef MIST
    light = mix(light, MIST_COLOUR, driftingFog(g_CameraPosition, towards, 1e5));
#endif
    // Less than one step of grain hides the bands in a dark gradient.
    float grain = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.00584)))) - 0.5;
    gl_FragColor = vec4(toDisplay(light) + grain * 0.85 / 255.0, 1.0);
}
