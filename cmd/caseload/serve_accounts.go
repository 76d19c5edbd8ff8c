package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"strconv"
	"strings"

	"caseload.example/caseload.git/internal/clock"
	"caseload.example/caseload.git/internal/service/account"
)

type accountFlags struct {
	Accounts  bool      `env:"CASELOAD_ACCOUNTS" help:"Have people log in, each to their own progress. This lets --addr be any address."`
	PublicURL publicURL `env:"CASELOAD_PUBLIC_URL" name:"public-url" placeholder:"URL" help:"With --accounts: the address that people open, like https://caseload.example.com. Needed behind a proxy."`
}

var errPublicWithoutAccounts = errors.New("--public-url needs --accounts: without a login, anyone who could reach that address could read and change your work")

// publicURL is an origin, spelled as browsers send it.
type publicURL struct{ url *url.URL }

func (p *publicURL) UnmarshalText(text []byte) error {
	u, err := url.Parse(strings.ToLower(strings.TrimSpace(string(text))))
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Hostname() == "" {
		return fmt.Errorf("%q is not a web address. Write it like https://caseload.example.com", text)
	}
	if strings.Trim(u.Path, "/") != "" || u.RawQuery != "" || u.Fragment != "" || u.User != nil {
		return fmt.Errorf("give only a scheme and a host, like %s://%s. Caseload cannot run under a path", u.Scheme, u.Host)
	}
	if strings.ContainsFunc(u.Host, func(r rune) bool { return r > '~' }) {
		return fmt.Errorf("write %s in its ASCII form, which begins with xn--", u.Hostname())
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	p.url = &url.URL{Scheme: u.Scheme, Host: strings.TrimSuffix(u.Host, usualPort)}
	return nil
}

func (p publicURL) or(fallback string) string {
	if p.url == nil {
		return fallback
	}
	return p.url.String()
}

// announce prints the address and, until there is an account, the link that makes the first.
func (f accountFlags) announce(ctx context.Context, db *database, listening net.Addr) error {
	local := "http://" + listening.String()
	if tcp, ok := listening.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		local = "http://localhost:" + strconv.Itoa(tcp.Port)
	}
	if f.Accounts {
		accounts := account.New(db.DB, clock.System{})
		// An earlier release left nobody able to invite once the first account was deleted.
		if err := accounts.EnsureInviter(ctx); err != nil {
			return err
		}
		link, err := accounts.FirstLink(ctx)
		if err != nil {
			return err
		}
		if link.Key != "" {
			fmt.Fprintf(os.Stderr, "Make the first account, which takes over any progress here, at this link. It works once, for 24 hours:\n%s\n", link.URL(f.PublicURL.or(local)))
		}
	}
	fmt.Printf("Caseload is running at %s\n", local)
	return nil
}
