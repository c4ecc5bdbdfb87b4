#include "core/base/random.h"
#include "core/study/block_codec.h"
#include "core/study/integrity.h"
#include "core/study/signal_reader.h"
#include "tests/support/fixtures.h"

namespace ks::test {
namespace {

constexpr float noValue = std::numeric_limits<float>::lowest();

float maximumOf(const Cells &cells, int index)
{
    return cells.isEmpty(index) ? noValue : cells.cell(index)[3];
}

class SignalFileTest : public QObject
{
    Q_OBJECT

    SignalReader open() const
    {
        const Study study = Study::open(m_scratch.study());
        return {study, findRecording(study, "noise")};
    }

    float trueMaximum(Interval range) const
    {
        float highest = noValue;
        for (std::size_t row = std::ranges::lower_bound(m_samples.times, range.start) - m_samples.times.begin();
             row < m_samples.size() && m_samples.times[row] < range.end; ++row)
            highest = std::max(highest, m_samples.row(row)[0]);
        return highest;
    }

    Scratch m_scratch;
    Samples m_samples;

private Q_SLOTS:
    void initTestCase()
    {
        // Jittered samples at about 100 Hz, with gaps and rare spikes.
        Random random(5);
        m_samples.width = 3;
        for (Micros time = 0; m_samples.size() < 200'000; time += random.between(9000, 11000)) {
            time += random.chance(0.0001) ? random.between(second, 20 * minute) : 0;
            m_samples.times.push_back(time);
            for (int channel = 0; channel < 3; ++channel)
                m_samples.values.push_back(float(random.normal(random.chance(0.001) ? 100 : 1)));
        }
        takeIn(m_scratch.study(), [this](Intake &intake) {
            intake.addRecording({.name = "noise"}, "noise", [this](Recording &, SignalWriter &writer) {
                const int stream = writer.addStream({.source = imuSource("waist", true, false), .rate = 100});
                for (std::size_t row = 0; row < m_samples.size(); ++row)
                    writer.append(stream, m_samples.times[row], m_samples.row(row));
                return std::vector<NamedSegment>();
            });
        });
    }

    void anyRangeReadsBackExactly()
    {
        SignalReader reader = open();
        Random random(6);
        for (int trial = 0; trial < 100; ++trial) {
            const auto first = random.between(0, 190'000);
            const auto end = first + random.between(1, 9000);
            const Samples read = reader.read(0, {m_samples.times[first], m_samples.times[end]});
            QVERIFY(std::ranges::equal(read.times, std::span(m_samples.times).subspan(first, end - first)));
            QVERIFY(std::ranges::equal(read.values, std::span(m_samples.values).subspan(3 * first, 3 * (end - first))));
        }
    }

    void aSummaryLosesNoPeakAndInventsNone()
    {
        SignalReader reader = open();
        Random random(7);
        for (int trial = 0; trial < 60; ++trial) {
            const auto column = Micros(std::pow(10, random.uniform(3.5, 8.3)));
            const Micros start = random.pick(m_samples.times);
            const Cells cells = reader.summarise(0, {start, start + 50 * column}, 50);
            // A cell of the pyramid goes whole to one column, so a peak may land in the column beside its own.
            for (int index = 1; index + 1 < cells.count(); ++index) {
                const Interval own{start + index * column, start + (index + 1) * column};
                const float shown =
                    std::max({maximumOf(cells, index - 1), maximumOf(cells, index), maximumOf(cells, index + 1)});
                QCOMPARE_GE(shown, trueMaximum(own));
                QCOMPARE_LE(maximumOf(cells, index), trueMaximum({own.start - column, own.end + column}));
            }
        }
    }

    void gapsStayGaps()
    {
        SignalReader reader = open();
        std::size_t gaps = 0;
        for (std::size_t row = 1; row < m_samples.size(); ++row) {
            if (m_samples.times[row] - m_samples.times[row - 1] > second) {
                QCOMPARE(reader.coverage(0).at(++gaps).start, m_samples.times[row]);
                QVERIFY(reader.sampleAt(0, m_samples.times[row] - 1).empty());
            }
        }
        QCOMPARE_GT(gaps, 5U);
        QCOMPARE(reader.coverage(0).size(), gaps + 1);
    }

    void damageIsNamed()
    {
        const Scratch scratch;
        scratch.import("hurt.csv", rampCsv(minute));
        scratch.import("whole.csv", rampCsv(second));
        const Study study = Study::open(scratch.study());
        const QString path = study.signalsFolder().filePath(findRecording(study, "hurt").signalFile);
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
        Database(path, Database::Access::ReadWrite)
            .script("UPDATE blocks SET sample_values = substr(sample_values, 1, 40)");
        QCOMPARE(checkStudy(study).size(), 1);
        VERIFY_CONTAINS(checkStudy(study).value(0), "The signal of \"hurt\" is missing or damaged");
    }

    void aBlockOfAnyShapeKeepsEveryValue()
    {
        Random random(5);
        for (int round = 0; round < 50; ++round) {
            const auto width = int(random.between(1, 40));
            std::vector<std::int64_t> times(random.between(1, 200));
            std::vector<float> values(times.size() * width);
            std::ranges::generate(times, [&] { return random.between(0, 400 * day); });
            std::ranges::generate(values, [&] { return float(random.normal(100)); });
            QCOMPARE(unpackTimes(packTimes(times), times.size()), times);
            QCOMPARE(unpackValues(packValues(values, width), width, values.size()), values);
        }
    }
};
KS_TEST(SignalFileTest)

} // namespace
} // namespace ks::test

#include "signal_file_test.moc"
