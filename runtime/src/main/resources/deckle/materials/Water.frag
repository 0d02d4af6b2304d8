#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "deckle/materials/Daylight.glsllib"
#import "deckle/materials/Noise.glsllib"
#import "deckle/materials/Fog.glsllib"
#import "deckle/materials/Lamps.glsllib"
#import "deckle/materials/Shade.glsllib"
#import "deckle/materials/Pattern.glsllib"
#import "deckle/materials/Ends.glsllib"
#import "deckle/materials/Shore.glsllib"

uniform vec3 g_CameraPosition;
uniform vec3 m_Colour;
uniform float m_Clearness;
uniform float m_Time;
uniform vec4 m_Trains[3];
uniform vec2 m_Drift;
uniform vec4 m_Rings[12];
uniform int m_RingCount;

in vec3 position;

// Small waves that cross, each bent by those before it so that no grid shows. Gives the slope, and the height in Z.
vec3 ripples(vec2 at) {
    vec3 sum = vec3(0.0);
    vec2 way = vec2(0.8, 0.6);
    float number = 3.8;
    for (int i = 0; i < 5; i++) {
        float phase = phaseAt(at, way * number) + m_Time * 0.55 * sqrt(number) + 1.4 * sum.z;
        sum += vec3(way * cos(phase), sin(phase)) * 0.8;
        way = mat2(-0.42, 0.91, -0.91, -0.42) * way;
        number *= 1.42;
    }
    return sum;
}

// The water's own light under the sky's reflection.
vec3 mirroring(vec3 own, float up, float glancing) {
    return mix(own, skyGradient(up), 0.04 + 0.6 * pow(glancing, 4.0));
}

#ifdef DEPTHS
void main() {
    float down = abs(normalize(position - g_CameraPosition).y);
    vec3 daylight = ambientLight(vec3(0.0, 1.0, 0.0)) + m_SunColour * 0.85 * m_TowardsSun.y;
    gl_FragColor = vec4(toDisplay(fogged(mirroring(m_Colour * daylight, down, 1.0 - down), g_CameraPosition, position)), 1.0);
}
#else
void main() {
    // Far off the ripples are finer than a pixel, and would only sparkle.
    float pixel = length(fwidth(position.xz));
    float detail = 1.0 / (1.0 + 8.0 * pixel);
    vec3 ripple = ripples(position.xz - m_Drift) * detail;
    vec2 slope = ripple.xy * 0.04;
    vec3 own = m_Colour * (1.0 + 0.05 * ripple.z);
#ifdef ENDLESS
    // Gusts break up the pattern that the trains would make over so much water.
    vec3 open = patternAt(position, mat3(0.0171, 0.0, 0.0113, 0.0, 0.0, 0.0, -0.0113, 0.0, 0.0171), 32.0) + vec3(0.0, m_Time * 0.03, 0.0);
    float gust = (2.0 * noiseAt(open) - 1.0) * (1.0 - smoothstep(20.0, 60.0, pixel));
    float chop = (2.0 * noiseAt(open * 9.0 + gust) - 1.0) * (1.0 - smoothstep(3.0, 9.0, pixel));
    own *= 1.0 + 0.1 * gust + 0.07 * chop;
    slope += vec2(0.025, 0.035) * chop;
#endif
    for (int i = 0; i < 3; i++) {
        float phase = dot(m_Trains[i].xy, position.xz) + m_Trains[i].z;
        float rise = m_Trains[i].w;
#ifdef ENDLESS
        phase += 2.5 * gust * float(i + 1) + 0.8 * chop;
        rise *= 1.0 - smoothstep(0.5, 2.5, pixel * length(m_Trains[i].xy));
#endif
        slope += m_Trains[i].xy * rise * cos(phase);
    }
    float foam = 0.0;
    for (int i = 0; i < m_RingCount; i++) {
        vec2 outwards = position.xz - m_Rings[i].xy;
        float behind = 0.15 + 0.55 * m_Rings[i].z - length(outwards);
        float crest = m_Rings[i].w * exp(-behind * behind * 30.0) * cos(behind * 30.0);
        slope += normalize(outwards + 1e-5) * crest * 0.15;
        foam += smoothstep(0.05, 0.7, crest) * 0.6;
    }
    float clearness = m_Clearness;
#ifdef SHORE
    foam += surf(position, 0.6 * chop + 0.22 * ripple.z, m_Time, clearness);
#endif
    vec3 look = normalize(position - g_CameraPosition);
    vec3 facing = normalize(vec3(-slope.x, 1.0, -slope.y));
    vec3 mirrored = reflect(look, facing);
    float sun = sunlight(position + vec3(slope.x, 0.0, slope.y), facing);
    float glancing = 1.0 - abs(dot(look, facing));

    vec3 daylight = ambientLight(facing) + m_SunColour * 0.85 * max(dot(facing, m_TowardsSun), 0.0) * sun;
    vec3 gleam = vec3(0.0);
    for (int i = 0, count = lampsAt(position); i < count; i++) {
        vec3 towards;
        vec3 arriving = lampAt(i, position, towards);
        daylight += arriving * abs(dot(facing, towards));
        gleam += arriving * smoothstep(0.97, 1.0, dot(mirrored, towards));
    }
    vec3 light = mirroring(own * daylight, abs(mirrored.y), glancing);
    // A thin line of light runs along the near side of each ripple.
    float line = 1.0 - smoothstep(0.0, 0.1 + fwidth(ripple.z), abs(ripple.z - 0.8));
    foam = min(foam + 0.2 * detail * line * smoothstep(-0.2, 1.4, ripple.y), 1.0);
    light = mix(light, daylight, foam);
    float glint = sun * smoothstep(0.994, 0.999, dot(mirrored, m_TowardsSun));
#ifdef ENDLESS
    // Far off, a pixel holds many glints, and they merge into a sheen.
    glint = mix(0.45 * sun * pow(max(dot(mirrored, m_TowardsSun), 0.0), 90.0), glint, detail * detail);
#endif
    light = fogged(light + m_SunColour * glint + gleam, g_CameraPosition, position);

    float cover = 1.0 - clearness * (1.0 - pow(glancing, 3.0)) * (1.0 - max(foam, glint));
    gl_FragColor = vec4(toDisplay(min(light, 1.0)) * cover, cover);
}
#endif
