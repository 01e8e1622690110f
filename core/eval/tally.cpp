#include "eval/tally.h"

namespace kinemark {

TrackCounts& TrackCounts::operator+=(const TrackCounts& other)
{
    for (const auto count :
         {&TrackCounts::truths, &TrackCounts::predictions, &TrackCounts::matches, &TrackCounts::similarity,
          &TrackCounts::switches, &TrackCounts::switchesInGapped, &TrackCounts::fragments, &TrackCounts::mostlyTracked,
          &TrackCounts::partlyTracked, &TrackCounts::mostlyLost, &TrackCounts::identityMatches}) {
        this->*count += other.*count;
    }
    for (const auto sums : {&TrackCounts::hotaMatches, &TrackCounts::association, &TrackCounts::localisation}) {
        std::ranges::transform(this->*sums, other.*sums, (this->*sums).begin(), std::plus());
    }
    return *this;
}

Tally& Tally::operator+=(const Tally& other)
{
    guesses.insert(guesses.end(), other.guesses.begin(), other.guesses.end());
    std::ranges::transform(truths, other.truths, truths.begin(), std::plus());
    for (const auto& [clip, count] : other.truthsByClip) {
        truthsByClip[clip] += count;
    }
    tracking += other.tracking;
    return *this;
}

void Tally::rank()
{
    if (!std::ranges::is_sorted(guesses, std::greater(), &Guess::confidence)) {
        std::ranges::stable_sort(guesses, std::greater(), &Guess::confidence);
    }
}

Curve::Curve(std::span<const Guess> ranked, double truths, Choice choice)
{
    const std::uint32_t mask = 1U << choice.bit;
    double hits = 0;
    double all = 0;
    for (const Guess& guess : ranked) {
        if ((guess.ignored & mask) != 0 || choice.subset.value_or(guess.subset) != guess.subset) {
            continue;
        }
        const double weight = choice.isWeighted ? guess.weight : 1;
        all += weight;
        if ((guess.hits & mask) != 0) {
            hits += weight;
            m_points.append({hits / truths, hits / all});
            m_confidences.push_back(guess.confidence);
        }
    }
    m_lastPrecision = all > 0 ? hits / all : 0;
    for (qsizetype place = m_points.size() - 2; place >= 0; --place) {
        m_points[place].setY(std::max(m_points.at(place).y(), m_points.at(place + 1).y()));
    }
}

double Curve::area() const
{
    double sum = 0;
    double reached = 0;
    for (const QPointF point : m_points) {
        sum += (point.x() - std::exchange(reached, point.x())) * point.y();
    }
    return sum;
}

double Curve::sampledArea() const
{
    constexpr int steps = 100;
    double sum = 0;
    for (int step = 0; step <= steps; ++step) {
        const auto point = std::ranges::lower_bound(m_points, step * 0.01, {}, &QPointF::x);
        sum += point != m_points.end() ? point->y() : 0;
    }
    return sum / (steps + 1);
}

std::vector<std::pair<QPointF, double>> Curve::outline() const
{
    constexpr double finest = 0.01;
    std::vector<std::pair<QPointF, double>> points;
    for (qsizetype place = 0; place < m_points.size(); ++place) {
        const double reached = points.empty() ? 0 : points.back().first.x();
        if (points.empty() || m_points[place].x() - reached >= finest || place + 1 == m_points.size()) {
            points.emplace_back(QPointF(reached, m_points[place].y()), m_confidences[place]);
            points.emplace_back(m_points[place], m_confidences[place]);
        }
    }
    return points;
}

std::optional<double> meanOf(std::span<const std::optional<double>> values)
{
    double sum = 0;
    int count = 0;
    for (const std::optional<double>& value : values) {
        sum += value.value_or(0);
        count += value ? 1 : 0;
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

std::optional<double> meanOver(Tallies tallies, const std::function<double(const Tally&)>& measure, int subset)
{
    std::vector<std::optional<double>> values;
    for (const Tally* tally : tallies) {
        values.push_back(tally->truths.at(subset) > 0 ? std::optional(measure(*tally)) : std::nullopt);
    }
    return meanOf(values);
}

QString nameAt(const QString& name, double threshold)
{
    return name + u'@' + QString::number(threshold);
}

} // namespace kinemark
