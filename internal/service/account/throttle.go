package account

import (
	"context"
	"fmt"
	"math"
	"net/netip"
	"time"
)

const tryWindow = 15 * time.Minute

// allowance is how many wrong tries one key gets in a window.
type allowance struct {
	key   string
	tries int
}

// strangersAllowances go from narrow to wide, so that one address alone can never use up a name's.
func strangersAllowances(name, address string) []allowance {
	if ip, err := netip.ParseAddr(address); err == nil && ip.Unmap().Is6() {
		address = netip.PrefixFrom(ip, 64).Masked().String() // one subscriber has a whole /64
	}
	return []allowance{{"pair/" + name + "/" + address, 10}, {"address/" + address, 100}, {"name/" + name, 50}}
}

// spend counts a try before it is judged, so that tries sent at once cannot slip past. A refused try never lengthens the wait.
func (s *Service) spend(ctx context.Context, allowances ...allowance) error {
	now := s.clock.Now()
	if err := s.db.Exec(ctx, `
		DELETE FROM login_tries WHERE key IN (SELECT key FROM login_tries WHERE ends_at <= $1 FOR UPDATE SKIP LOCKED)`, now); err != nil {
		return fmt.Errorf("forget old tries: %w", err)
	}
	for _, a := range allowances {
		var tries int
		var endsAt time.Time
		if err := s.db.Row(ctx, `
			INSERT INTO login_tries AS t (key, tries, ends_at) VALUES ($1, 1, $2)
			ON CONFLICT (key) DO UPDATE SET tries = t.tries + 1
			RETURNING tries, ends_at`, digest(a.key), now.Add(tryWindow)).Scan(&tries, &endsAt); err != nil {
			return fmt.Errorf("count a try: %w", err)
		}
		if tries > a.tries {
			wait := max(endsAt.Sub(now), time.Second)
			return &Denial{Wait: wait, Message: fmt.Sprintf("Too many wrong tries. Try again in %.0f min.", math.Ceil(wait.Minutes()))}
		}
	}
	return nil
}

// tryPassword returns wrong if the password does not match. A right one costs no try.
func (s *Service) tryPassword(ctx context.Context, password, hash string, wrong error, allowances ...allowance) error {
	if err := s.spend(ctx, allowances...); err != nil {
		return err
	}
	right, err := passwordMatches(ctx, password, hash)
	if err != nil {
		return err
	}
	if !right {
		return wrong
	}
	for _, a := range allowances {
		if err := s.db.Exec(ctx, `UPDATE login_tries SET tries = tries - 1 WHERE key = $1 AND tries > 0`, digest(a.key)); err != nil {
			return fmt.Errorf("give back a try: %w", err)
		}
	}
	return nil
}
